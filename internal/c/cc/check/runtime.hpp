// What the compiler's own code for C++ calls. Each source begins with this.

namespace __runtime {
extern "C" void *malloc(unsigned);
extern "C" void free(void *);
extern "C" void (*_new_handler)();
}

inline void *operator new(unsigned size)
{
    for (;;) {
        void *block = __runtime::malloc(size ? size : 1);
        if (block || !__runtime::_new_handler)
            return block;
        __runtime::_new_handler();
    }
}

inline void *operator new(unsigned, void *place) { return place; }

inline void operator delete(void *block) { __runtime::free(block); }

namespace __runtime {

template <class T> T *construct(T *array, unsigned length)
{
    for (unsigned i = 0; array && i < length; i++)
        ::new ((void *)(array + i)) T;
    return array;
}

template <class T> void copy(T *array, T *from, unsigned length)
{
    for (unsigned i = 0; i < length; i++)
        ::new ((void *)(array + i)) T(from[i]);
}

template <class T> void assign(T *array, T *from, unsigned length)
{
    for (unsigned i = 0; i < length; i++)
        array[i] = from[i];
}

template <class T> void destroy(T *array, unsigned length)
{
    while (length > 0)
        array[--length].~T();
}

// An array whose elements have a destructor has its length before it.
template <class T> T *newCounted(T *, unsigned length)
{
    unsigned *block = (unsigned *)::operator new(sizeof(unsigned) + length * sizeof(T));
    if (!block)
        return 0;
    *block = length;
    return construct((T *)(block + 1), length);
}

template <class T> void deleteCounted(T *array)
{
    if (!array)
        return;
    unsigned *block = (unsigned *)array - 1;
    destroy(array, *block);
    ::operator delete(block);
}

}
