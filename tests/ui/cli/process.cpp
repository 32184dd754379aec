#include "tests/ui/cli/process.hpp"

#include <fcntl.h>

#include <catch2/catch.hpp>
#include <fstream>
#include <thread>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

#include "base/text/pattern.hpp"
#else
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace vedette::test {

Process::Process(const Path& folder, const std::vector<std::string>& arguments, Hardship hardship,
                 const std::string& input)
    : hardship_(hardship) {
  std::ofstream(streams_ / "in", std::ios::binary) << input;
  std::vector<std::string> words{VEDETTE_PROGRAM};
  words.insert(words.end(), arguments.begin(), arguments.end());
  start(folder, words);
}

Outcome Process::wait() {
  if (hardship_.killed_after) {
    std::this_thread::sleep_for(*hardship_.killed_after);
    kill();
  }
  return {status(), read_file(streams_ / "out"), read_file(streams_ / "error")};
}

#ifdef _WIN32

void Process::start(const Path& folder, const std::vector<std::string>& words) {
  REQUIRE_FALSE(hardship_.largest_file);
  static const Pattern before_a_quote(R"((\\*)("|\z))");
  std::string line;
  for (const std::string& word : words) {
    const auto escaped = [](const Pattern::Match& found) {
      return found[1] + found[1] + (found[0].ends_with('"') ? "\\\"" : "");
    };
    line +=
        '"' + (word.find_first_of("\\\"") == std::string::npos ? word : before_a_quote.replaced(word, escaped)) + "\" ";
  }
  const std::array streams{_wopen((streams_ / "in").c_str(), O_RDONLY), _wcreat((streams_ / "out").c_str(), 0600),
                           _wcreat((streams_ / "error").c_str(), 0600)};
  const auto handle = [&](int stream) { return reinterpret_cast<HANDLE>(_get_osfhandle(streams.at(stream))); };
  STARTUPINFOW setting{.cb = sizeof setting,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = handle(0),
                       .hStdOutput = handle(1),
                       .hStdError = handle(2)};
  PROCESS_INFORMATION made{};
  std::wstring wide = path_from(line).wstring();
  const BOOL started = CreateProcessW(nullptr, wide.data(), nullptr, nullptr, TRUE, DETACHED_PROCESS, nullptr,
                                      folder.c_str(), &setting, &made);
  const DWORD error = started != 0 ? 0 : GetLastError();
  CAPTURE(line, error);
  REQUIRE(started);
  for (const int stream : streams) _close(stream);
  CloseHandle(made.hThread);
  id_ = reinterpret_cast<std::intptr_t>(made.hProcess);
}

void Process::kill() const { TerminateProcess(reinterpret_cast<HANDLE>(id_), static_cast<UINT>(-1)); }

int Process::status() const {
  const auto process = reinterpret_cast<HANDLE>(id_);
  DWORD code = 0;
  WaitForSingleObject(process, INFINITE);
  GetExitCodeProcess(process, &code);
  CloseHandle(process);
  return static_cast<int>(code);
}

#else

void Process::start(const Path& folder, const std::vector<std::string>& words) {
  std::vector<std::string> own = words;
  std::vector<char*> pointers(own.size() + 1);
  std::ranges::transform(own, pointers.begin(), [](std::string& each) { return each.data(); });
  const std::string place = text_of(folder);
  const std::array streams{open(text_of(streams_ / "in").c_str(), O_RDONLY),
                           creat(text_of(streams_ / "out").c_str(), 0600),
                           creat(text_of(streams_ / "error").c_str(), 0600)};
  id_ = fork();
  if (id_ == 0) {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(streams.at(stream), stream);
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
    if (hardship_.largest_file) {
      const rlimit limit{*hardship_.largest_file, *hardship_.largest_file};
      setrlimit(RLIMIT_FSIZE, &limit);
      std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    }
    if (chdir(place.c_str()) == 0) execv(pointers.front(), pointers.data());
    _exit(127);
  }
  for (const int stream : streams) close(stream);
}

void Process::kill() const { ::kill(static_cast<pid_t>(id_), SIGKILL); }

int Process::status() const {
  int status = 0;
  waitpid(static_cast<pid_t>(id_), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

#endif

}  // namespace vedette::test
