/* A heap as forgiving as DOS's: a block may be overrun a little, read after it is freed, and freed twice. */

#define SLACK 64
#define IN_USE 0x6267697573656421

struct block { uint64_t size, state; };

LIBRARY void *__bgi_malloc(size_t size)
{
    struct block *block = size < SIZE_MAX / 2 ? calloc(1, sizeof *block + size + SLACK) : NULL;
    if (!block)
        return NULL;
    *block = (struct block){size, IN_USE};
    return block + 1;
}

LIBRARY void __bgi_free(void *memory)
{
    static struct block *resting[4096];
    static unsigned next;
    struct block *block = (struct block *)memory - 1;
    if (!memory || block->state != IN_USE)
        return;
    block->state = 0;
    free(resting[next]);
    resting[next] = block;
    next = (next + 1) % (sizeof resting / sizeof *resting);
}

LIBRARY void *__bgi_calloc(size_t count, size_t size) { return __bgi_malloc(count * size); }

LIBRARY void *__bgi_realloc(void *old, size_t size)
{
    void *memory = __bgi_malloc(size);
    if (memory && old) {
        size_t kept = ((struct block *)old - 1)->size;
        memcpy(memory, old, kept < size ? kept : size);
        __bgi_free(old);
    }
    return memory;
}

LIBRARY char *__bgi_strdup(const char *text) { return strcpy(__bgi_malloc(strlen(text) + 1), text); }
