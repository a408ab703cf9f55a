/* Assertions that report every failure, and do not depend on NDEBUG. */
#ifndef CHECK_H
#define CHECK_H

#include <stdatomic.h>
#include <stdio.h>

static atomic_int failure_count;

static void report_failure(const char *file, int line, const char *condition, const char *input) {
    failure_count++;
    fprintf(stderr, "%s:%d: `%s` is false for \"%s\"\n", file, line, condition, input);
}

/* Counts a failure unless `condition` holds. `input` is a string that identifies the case. */
#define CHECK_FOR(input, condition) ((condition) ? (void)0 : report_failure(__FILE__, __LINE__, #condition, input))

#define CHECK(condition) CHECK_FOR(__func__, condition)

#define FOR_EACH(element, array) \
    for (__typeof__(&(array)[0]) element = (array); element < (array) + sizeof(array) / sizeof((array)[0]); element++)

#endif
