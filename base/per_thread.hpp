// A value of which each thread has its own. MinGW frees a `thread_local` before it has run the destructor.
#pragma once

#include <pthread.h>

namespace vedette {

template <class Value>
class PerThread {
 public:
  PerThread() {
    pthread_key_create(&key_, [](void* value) { delete static_cast<Value*>(value); });
  }

  Value& own() const {
    if (void* value = pthread_getspecific(key_)) return *static_cast<Value*>(value);
    auto* value = new Value();
    pthread_setspecific(key_, value);
    return *value;
  }

 private:
  pthread_key_t key_{};
};

}  // namespace vedette
