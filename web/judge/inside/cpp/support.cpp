// Linked into every solution, in place of what the library for wasm lacks.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <pthread.h>
#include <typeinfo>

extern "C" {
// The stack cannot be unwound, so a throw ends the program. runner.ts looks for these words.
void *__cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_free_exception(void *exception) { free(exception); }
void __cxa_throw(void *, std::type_info *type, void (*)(void *)) {
  fprintf(stderr, "terminate called after throwing an instance of '%s'\n", type->name());
  abort();
}

// Writing through a null pointer is no trap here, so a program would run on after `malloc` failed.
void *__real_sbrk(intptr_t bytes);
void *__wrap_sbrk(intptr_t bytes) {
  void *start = __real_sbrk(bytes);
  if (start != (void *)-1) return start;
  fputs("out of memory\n", stderr);
  abort();
}

// A thread runs to its end as it is started.
int pthread_create(pthread_t *thread, const pthread_attr_t *, void *(*work)(void *), void *argument) {
  *thread = (pthread_t) new void *(work(argument));
  return 0;
}
int pthread_join(pthread_t thread, void **result) {
  if (result) *result = *(void **)thread;
  return 0;
}
int pthread_detach(pthread_t) { return 0; }
}
