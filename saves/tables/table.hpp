// A table, made from a type's list of fields. A field with fields of its own gives a column for each, a list of things
// or of ids is a table of its own, and any other compound value is JSON.
#pragma once

#include <unordered_map>

#include "campaign/model/ids.hpp"
#include "saves/tables/database.hpp"
#include "saves/tables/documents.hpp"

namespace vedette {

// What a table is like, whatever it holds. That of a list starts with its owner's key and the place in the list.
struct Layout {
  using Key = std::vector<std::string>;

  std::string name;
  std::string stem;     // of its lists' names
  std::string id_type;  // of the thing at the top
  std::vector<std::string> columns;
  std::vector<std::string> definitions;
  std::vector<std::string> key;
  std::vector<Layout> lists;
  std::string put;
  std::string select;

  void add_column(const std::string& column, const std::string& type);
  Layout& add_list(const std::string& field);
  void finish();
  // With those of its lists.
  std::string schema() const;
  // The rows whose keys start so, with their lists.
  void remove(Database& database, const Key& start) const;
};

namespace stored {

template <class Value>
constexpr bool is_id = requires(Value value) { []<class Owner>(const Id<Owner>&) {}(value); };

template <class Value>
concept List = requires(Value list) { list.emplace_back(); } &&
               (HasFields<typename Value::value_type> || is_id<typename Value::value_type> ||
                std::is_same_v<typename Value::value_type, Points>);

// A route is used up from its start, so it is numbered from its end, and a day's march changes one row.
template <class Item>
std::size_t place_of(std::size_t index, const std::vector<Item>& list) {
  return is_id<Item> ? list.size() - 1 - index : index;
}

template <class Value>
void each_part(Value& value, const auto& on_column, const auto& on_list) {
  if constexpr (HasFields<Value>) {
    each_field(value, [&](const auto& /*name*/, auto& field) { each_part(field, on_column, on_list); });
  } else if constexpr (List<std::remove_const_t<Value>>) {
    on_list(value);
  } else if constexpr (std::is_same_v<const Value, const Point>) {
    on_column(value.x);
    on_column(value.y);
  } else {
    on_column(value);
  }
}

template <class Value>
constexpr bool is_plain = requires(Row row, Value value) { row.take(value); };

inline constexpr auto pass_by = [](const auto& /*unused*/) {};

template <class Value>
void lay_out(Layout& layout, const std::string& name, const Value& sample) {
  const std::string prefix = name.empty() ? "" : name + "_";
  if constexpr (HasFields<Value>) {
    each_field(sample,
               [&](const std::string& field_name, const auto& field) { lay_out(layout, prefix + field_name, field); });
  } else if constexpr (List<Value>) {
    using Item = typename Value::value_type;
    lay_out(layout.add_list(name), HasFields<Item> ? "" : (is_id<Item> ? "id" : "points"), Item{});
  } else if constexpr (std::is_same_v<Value, Point>) {
    for (const char* axis : {"x", "y"}) lay_out(layout, prefix + axis, 0.0);
  } else if constexpr (std::is_same_v<Value, SideId> || std::is_same_v<Value, RegionId>) {
    if (layout.key == Layout::Key{name} && name == "id") return layout.add_column(name, "TEXT");
    // An army's id is no foreign key, as sightings, tours and objectives outlive their armies.
    layout.add_column(name, fmt::format("TEXT REFERENCES {} DEFERRABLE INITIALLY DEFERRED",
                                        std::is_same_v<Value, SideId> ? "sides" : "regions"));
  } else {
    layout.add_column(name, column_type(sample));
  }
}

// Only what differs from `before`, which is null for a new row. `key` is the row's own.
template <class Item>
void write(Database& database, const Layout& layout, Layout::Key& key, const Item* before, const Item& after,
           bool is_in_a_list) {
  database.run(layout.put, [&](Parameters& row) {
    if (is_in_a_list) row.add(key);
    const auto add = [&]<class Value>(const Value& value) {
      if constexpr (is_plain<Value>) {
        row.add(value);
      } else {
        row.add(to_document(value));
      }
    };
    each_part(after, add, pass_by);
  });
  std::vector<const void*> old_lists(layout.lists.size());
  std::size_t next = 0;
  if (before != nullptr) each_part(*before, pass_by, [&](const auto& list) { old_lists[next++] = &list; });
  next = 0;
  each_part(after, pass_by, [&]<class Items>(const Items& items) {
    static const Items none;
    const Items& old = before != nullptr ? *static_cast<const Items*>(old_lists[next]) : none;
    const Layout& list = layout.lists[next++];
    for (std::size_t place = 0; place < std::max(old.size(), items.size()); ++place) {
      const auto* was = place < old.size() ? &old[place_of(place, old)] : nullptr;
      const auto* now = place < items.size() ? &items[place_of(place, items)] : nullptr;
      if (was != nullptr && now != nullptr && *was == *now) continue;
      key.push_back(std::to_string(place));
      now != nullptr ? write(database, list, key, was, *now, true) : list.remove(database, key);
      key.pop_back();
    }
  });
}

template <class Item>
void fill(Row& row, Item& item) {
  const auto take = [&]<class Value>(Value& value) {
    if constexpr (is_plain<Value>) {
      row.take(value);
    } else {
      value = from_document<Value>(row.next<std::string>());
    }
  };
  each_part(item, take, pass_by);
}

// By their keys, with slashes between the parts.
template <class Item>
using Owners = std::unordered_map<std::string, Item*>;

// `range` is the first and last key at the top.
template <class Item>
void fill_lists(Database& database, const Layout& layout, const Owners<Item>& owners, const Layout::Key& range) {
  std::size_t next = 0;
  const Item sample{};
  each_part(sample, pass_by, [&]<class Items>(const Items& /*unused*/) {
    const Layout& list = layout.lists[next];
    const auto items_of = [wanted = next++](Item& owner) -> Items& {
      void* found = nullptr;
      std::size_t seen = 0;
      each_part(owner, pass_by, [&](auto& each) { found = seen++ == wanted ? &each : found; });
      return *static_cast<Items*>(found);
    };
    const auto take_row = [&](Row& row) {
      const auto owner = owners.find(row.next<std::string>());
      if (owner != owners.end()) fill(row, items_of(*owner->second).emplace_back());
    };
    database.each(list.select, take_row, range);
    using Inner = typename Items::value_type;
    Owners<Inner> inner;
    for (const auto& [key, owner] : owners) {
      Items& items = items_of(*owner);
      if constexpr (is_id<Inner>) std::ranges::reverse(items);
      for (std::size_t place = 0; place < items.size() && !list.lists.empty(); ++place)
        inner[fmt::format("{}/{}", key, place)] = &items[place];
    }
    if (!inner.empty()) fill_lists(database, list, inner, range);
  });
}

}  // namespace stored

template <class Item>
class StoredTable {
 public:
  // `noun` is one of its items. Only a table with an id for its key may have lists.
  StoredTable(std::string name, std::string noun, Layout::Key key = {"id"})
      : layout_{.name = std::move(name), .stem = std::move(noun), .key = std::move(key)} {
    const Item sample{};
    if constexpr (requires { sample.id; }) layout_.id_type = column_type(sample.id);
    stored::lay_out(layout_, "", sample);
    layout_.finish();
  }

  std::string schema() const { return layout_.schema(); }

  // `before` is the row as the table has it, or null if it has none.
  void write(Database& database, Layout::Key key, const Item* before, const Item& after) const {
    stored::write(database, layout_, key, before, after, false);
  }
  void remove(Database& database, const Layout::Key& key) const { layout_.remove(database, key); }

  // In the order of their keys.
  template <class... Values>
  std::vector<Item> read(Database& database, const std::string& where = {}, const Values&... values) const {
    std::vector<Item> items;
    std::vector<std::string> keys;
    const auto take_row = [&](Row& row) {
      keys.push_back(row.next<std::string>());
      stored::fill(row, items.emplace_back());
    };
    database.each(fmt::format("{} {}{} ORDER BY {}", layout_.select, where.empty() ? "" : "WHERE ", where,
                              fmt::join(layout_.key, ", ")),
                  take_row, values...);
    if (items.empty() || layout_.lists.empty()) return items;
    stored::Owners<Item> owners(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) owners[keys[i]] = &items[i];
    stored::fill_lists(database, layout_, owners, {keys.front(), keys.back()});
    return items;
  }

 private:
  Layout layout_;
};

// Both lists are in the order of `key_of`, which gives a row's key.
template <class Item, class KeyOf>
void write_differences(Database& database, const StoredTable<Item>& table, const std::vector<Item>& before,
                       const std::vector<Item>& after, const KeyOf& key_of) {
  auto old = before.begin();
  for (const Item& item : after) {
    if (old != before.end() && *old == item) {
      ++old;
      continue;
    }
    const Layout::Key key = key_of(item);
    for (; old != before.end() && key_of(*old) < key; ++old) table.remove(database, key_of(*old));
    const Item* was = old != before.end() && key_of(*old) == key ? &*old++ : nullptr;
    if (was == nullptr || *was != item) table.write(database, key, was, item);
  }
  for (; old != before.end(); ++old) table.remove(database, key_of(*old));
}

}  // namespace vedette
