/* GLib, with the same costs in every version. Include this in place of <glib.h>. */
#ifndef DRAFTER_BASE_GLIB_H
#define DRAFTER_BASE_GLIB_H
#include <glib.h>

/* Since 2.76 a macro hides the function and measures the whole text, which makes a parser's work grow as the square. */
#undef g_str_has_prefix

#endif
