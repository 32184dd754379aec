// The campaign: its map, with the turn's buttons, the news and the armies beside it.
#pragma once

#include "ui/desktop/controls/pages.hpp"
#include "ui/desktop/controls/side_splitter.hpp"
#include "ui/desktop/map/armies_page.hpp"
#include "ui/desktop/map/news_page.hpp"
#include "ui/desktop/map/turn_bar.hpp"

namespace vedette::desktop {

class CampaignScreen : public SideSplitter {
 public:
  CampaignScreen(wxWindow* parent, Desk& desk);

  void update();
  // Forgets what was picked and where the map was, which the next person to look should not find.
  void leave();
  void find(const wxString& first_letters = {});
  void show_next_overlay();
  void toggle_key();

  ArmiesPage& armies() { return *armies_; }
  MapView& map() { return *map_; }
  TurnBar& turns() { return *turns_; }
  DecisionPanel& decision() { return news_->decision(); }

 private:
  wxSizer* make_map_bar();
  wxWindow* make_affairs_page();
  wxWindow* make_theatre_page();
  void show_affairs();
  void show_map();
  void turn_to_the_news();

  Desk& desk_;
  wxPanel* left_;
  wxPanel* right_;
  MapView* map_;
  TurnBar* turns_;
  Pages* pages_;
  NewsPage* news_;
  ArmiesPage* armies_;
  ReportView* affairs_ = nullptr;
  ReportView* theatre_ = nullptr;
  wxChoice* overlay_ = nullptr;
  wxCheckBox* key_ = nullptr;
  wxButton* idle_ = nullptr;
  std::vector<MapStyle> styles_;  // that `overlay_` offers

  // When any of these changes, there is news.
  struct Moment {
    Actor viewer;
    int turn = 0;
    RegionId contact;
    std::size_t waiting = 0;
    bool operator==(const Moment&) const = default;
  };
  Moment shown_;
};

}  // namespace vedette::desktop
