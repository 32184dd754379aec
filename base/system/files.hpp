// Files and folders. Each call waits a little for a file that another program has locked, and then says so.
#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <string_view>

namespace vedette {

using Path = std::filesystem::path;

Path path_from(std::string_view utf8);
std::string text_of(const Path& path);
// The same place, whatever the present folder.
Path in_full(const Path& path);

// Refuses, with the cause, a file that is missing, unreadable or larger than any real one.
std::string read_file(const Path& path);

// While one lives, it notes each file that `read_file` reads on this thread.
class Inputs {
 public:
  Inputs() : outer_(current) { current = this; }
  Inputs(const Inputs&) = delete;
  Inputs& operator=(const Inputs&) = delete;
  ~Inputs() { current = outer_; }

  // Under any of its names.
  static bool include(const Path& path);

 private:
  friend std::string read_file(const Path& path);
  static inline thread_local Inputs* current = nullptr;

  std::set<Path> paths_;
  Inputs* outer_;
};

// Written aside and then renamed, so that a failure leaves any earlier file whole. What a user asks for is written by
// `write_output` of saves/outputs.hpp instead.
void write_file(const Path& path, std::string_view bytes);

// Has `make` write a file aside, then gives it the name `path`. Refuses if that name is taken.
void create_file(const Path& path, const std::function<void(const Path&)>& make);

// The same, but it takes the place of any file of that name.
void replace_file(const Path& path, const std::function<void(const Path&)>& make);

// Of a file or a folder.
void rename_file(const Path& from, const Path& to);

// The folder of the running program.
Path program_folder();

}  // namespace vedette
