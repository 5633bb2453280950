/* size_t, for the several headers that have it. */
typedef unsigned size_t;
