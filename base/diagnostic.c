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

void diagnostics_release(Diagnostics *diagnostics)
{
    diagnostics_truncate(diagnostics, 0);
    VECTOR_FREE(diagnostics);
}
