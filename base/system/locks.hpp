// On Windows a program that has a file open can keep others from it. Elsewhere there is nothing to wait for.
#pragma once

#include "base/system/files.hpp"

namespace vedette {

// Whether another program has the file open, and lets nobody write to it.
bool is_locked(const Path& path);

// Repeats an attempt for a few seconds, for as long as it fails with an errno that may mean a lock.
bool patiently(const std::function<bool()>& attempt);

// After `patiently` has failed: the cause, in words that follow the file's name and a colon.
std::string cause_of_failure(const Path& path);

}  // namespace vedette
