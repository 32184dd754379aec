#include "ui/cli/terminal.hpp"

#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <iostream>
#include <sstream>
#else
#include <unistd.h>
#endif

namespace vedette::cli {

#ifdef _WIN32

namespace {

bool is_a_console(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

// A console takes UTF-16. Its UTF-8 code page loses what is typed in other scripts, and outlasts a program that is
// killed.
class ConsoleText : public std::stringbuf {
 public:
  explicit ConsoleText(DWORD stream) : console_(GetStdHandle(stream)) {}

 private:
  int sync() override {
    const std::string bytes = str();
    std::wstring text(bytes.size(), L'\0');
    text.resize(MultiByteToWideChar(CP_UTF8, 0, bytes.data(), bytes.size(), text.data(), text.size()));
    str("");
    DWORD written = 0;
    return text.empty() || WriteConsoleW(console_, text.data(), text.size(), &written, nullptr) != 0 ? 0 : -1;
  }

  int_type underflow() override {
    constexpr wchar_t control_z = 26;
    std::wstring typed(4096, L'\0');
    DWORD count = 0;
    if (ReadConsoleW(console_, typed.data(), typed.size(), &count, nullptr) == 0 || typed[0] == control_z) count = 0;
    std::string bytes(3 * count, '\0');
    bytes.resize(WideCharToMultiByte(CP_UTF8, 0, typed.data(), count, bytes.data(), bytes.size(), nullptr, nullptr));
    str(bytes);
    return std::stringbuf::underflow();
  }

  HANDLE console_;
};

// The buffer is never freed, as the stream is flushed after everything else has gone.
void set_up_stream(std::ios& stream, DWORD name, std::FILE* file) {
  if (is_a_console(name)) {
    stream.rdbuf(new ConsoleText(name));
    stream.setf(std::ios::unitbuf);
  } else {
    _setmode(_fileno(file), _O_BINARY);
  }
}

}  // namespace

void set_up_terminal() {
  set_up_stream(std::cin, STD_INPUT_HANDLE, stdin);
  set_up_stream(std::cout, STD_OUTPUT_HANDLE, stdout);
  set_up_stream(std::cerr, STD_ERROR_HANDLE, stderr);
}

void clear_terminal() {
  if (is_a_console(STD_OUTPUT_HANDLE)) std::system("cls");
}

bool errors_go_to_a_terminal() { return is_a_console(STD_ERROR_HANDLE); }

#else

void set_up_terminal() {}

void clear_terminal() {
  if (isatty(STDOUT_FILENO) != 0) std::fputs("\033[H\033[2J\033[3J", stdout);
}

bool errors_go_to_a_terminal() { return isatty(STDERR_FILENO) != 0; }

#endif

}  // namespace vedette::cli
