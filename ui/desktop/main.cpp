// vedette-gui [FILE]
#include <wx/fileconf.h>

#include "saves/library.hpp"
#include "ui/desktop/file_actions.hpp"
#include "ui/desktop/main_window.hpp"

namespace vedette::desktop {

class App : public wxApp {
 public:
  bool OnInit() override {
    SetAppName("vedette");
    SetAppDisplayName("Vedette");
    // A file in the user's profile, and not Windows' registry.
    wxConfigBase::Set(new wxFileConfig(GetAppName()));
    try {
      data_folder();
    } catch (const Refusal& fault) {
      wxMessageBox(wx_text(fault.what()), "Vedette", wxOK | wxICON_ERROR);
      return false;
    }
    auto* window = new MainWindow;
    std::vector<Path> files;
    for (int i = 1; i < argc; ++i) files.push_back(path_from(utf8(argv[i])));
    // A campaign is opened at once, so that the start screen is never drawn.
    if (files.size() == 1 && files.front().extension() == ".vedette") {
      window->desk().open(files.front());
    } else {
      window->once_on_screen([window, files] { take_files(window->desk(), window->screens(), files); });
    }
    return window->Show();
  }

  // Every step is on disk already, so the app can go on after a fault of its own.
  bool OnExceptionInMainLoop() override {
    try {
      throw;
    } catch (const std::exception& fault) {
      wxLogError("%s", wx_text(fault.what()));
    }
    return true;
  }
};

}  // namespace vedette::desktop

wxIMPLEMENT_APP(vedette::desktop::App);
