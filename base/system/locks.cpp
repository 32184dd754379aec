#include "base/system/locks.hpp"

#include <cerrno>
#include <chrono>
#include <system_error>
#include <thread>

#ifdef _WIN32
#include <windows.h>
#endif

namespace vedette {

#ifdef _WIN32

bool is_locked(const Path& path) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING, 0, nullptr);
  if (file == INVALID_HANDLE_VALUE) return GetLastError() == ERROR_SHARING_VIOLATION;
  CloseHandle(file);
  return false;
}

bool patiently(const std::function<bool()>& attempt) {
  using namespace std::chrono_literals;
  const auto end = std::chrono::steady_clock::now() + 3s;
  while (!attempt()) {
    if (errno != EACCES || std::chrono::steady_clock::now() > end) return false;
    std::this_thread::sleep_for(50ms);
  }
  return true;
}

std::string cause_of_failure(const Path& path) {
  const int fault = errno;
  if (fault != EACCES) return std::generic_category().message(fault);
  const DWORD marks = GetFileAttributesW(path.c_str());
  if (marks != INVALID_FILE_ATTRIBUTES && (marks & FILE_ATTRIBUTE_READONLY) != 0) return "it is read-only";
  return "another program seems to have it open; close it there, and try again";
}

#else

bool is_locked(const Path& /*unused*/) { return false; }
bool patiently(const std::function<bool()>& attempt) { return attempt(); }
std::string cause_of_failure(const Path& /*unused*/) { return std::generic_category().message(errno); }

#endif

}  // namespace vedette
