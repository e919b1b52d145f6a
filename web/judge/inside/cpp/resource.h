// <sys/resource.h>, for contest code that asks for a larger stack. The request is ignored.
#pragma once
typedef unsigned long long rlim_t;
struct rlimit { rlim_t rlim_cur, rlim_max; };
#define RLIM_INFINITY (~0ULL)
enum { RLIMIT_CPU, RLIMIT_DATA = 2, RLIMIT_STACK, RLIMIT_AS = 9 };
inline int getrlimit(int, rlimit *limit) { *limit = {RLIM_INFINITY, RLIM_INFINITY}; return 0; }
inline int setrlimit(int, const rlimit *) { return 0; }
