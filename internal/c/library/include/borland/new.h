// new and delete use the runtime's forgiving heap.
#ifndef __NEW_H
#define __NEW_H
extern "C" void *malloc(__SIZE_TYPE__), free(void *);
inline void *operator new(__SIZE_TYPE__ size) { return malloc(size); }
inline void *operator new[](__SIZE_TYPE__ size) { return malloc(size); }
inline void operator delete(void *memory) throw() { free(memory); }
inline void operator delete[](void *memory) throw() { free(memory); }
#endif
