#include "base/diagnostic.h"

#include <stdarg.h>

void diagnostics_add(Diagnostics *diagnostics, uint32_t line, uint32_t column, uint32_t skipped_lines,
                     const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    VECTOR_PUSH(diagnostics, (Diagnostic){line, column, skipped_lines, message});
}

void diagnostics_truncate(Diagnostics *diagnostics, uint32_t count)
{
    while (diagnostics->count > count)
        g_free(VECTOR_POP(diagnostics).message);
}

static int compare_lines(const void *left, const void *right)
{
    const Diagnostic *a = left;
    const Diagnostic *b = right;

    return (a->line > b->line) - (a->line < b->line);
}

size_t diagnostics_count_skipped_lines(const Diagnostics *diagnostics)
{
    Diagnostics sorted = {0};
    size_t count = 0;
    size_t counted_end = 0;

    FOR_EACH (diagnostic, diagnostics)
        VECTOR_PUSH(&sorted, *diagnostic);
    VECTOR_SORT(&sorted, compare_lines);
    FOR_EACH (diagnostic, &sorted) {
        const size_t first = MAX(counted_end, diagnostic->line);
        counted_end = MAX(first, (size_t)diagnostic->line + diagnostic->skipped_lines);
        count += counted_end - first;
    }
    VECTOR_FREE(&sorted);
    return count;
}

void diagnostics_release(Diagnostics *diagnostics)
{
    diagnostics_truncate(diagnostics, 0);
    VECTOR_FREE(diagnostics);
}
