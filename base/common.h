/* What every file needs: the fixed-width types, assertions and one macro. */
#ifndef DRAFTER_BASE_COMMON_H
#define DRAFTER_BASE_COMMON_H
#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
