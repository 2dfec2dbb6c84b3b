#include "cli/mcp/page.h"

#include "base/glib.h"

#include <stdbool.h>
#include <string.h>

#define CUT_MARK "...\n"

enum {
    NOTES_SHARE = 3,   /* they get at most a third */
    ADVICE_BYTES = 200 /* the most that the line on what was left out can take */
};

static const char *next_line(const char *line)
{
    const char *end = strchr(line, '\n');
    return end ? end + 1 : line + strlen(line);
}

static size_t count_lines(const char *text, const char *end)
{
    size_t count = 0;

    for (; text < end; text = next_line(text))
        count++;
    return count;
}

/* Appends at most `room` bytes of the first `length`, and marks a cut. */
static void append_cut(GString *page, const char *text, size_t length, size_t room)
{
    const bool is_cut = length > room;
    const char *end = text + length;

    if (is_cut)
        g_utf8_validate(text, (gssize)(room - strlen(CUT_MARK)), &end);
    g_string_append_len(page, text, end - text);
    g_string_append(page, is_cut ? CUT_MARK : "");
}

/* At least one line, so that each page gets further. */
static void append_some_lines(GString *page, const char *text, size_t offset, size_t room)
{
    const char *end = next_line(text);

    while (*end && (size_t)(next_line(end) - text) <= room)
        end = next_line(end);
    append_cut(page, text, (size_t)(end - text), room);

    const size_t reached = offset + count_lines(text, end);
    g_string_append_printf(page,
                           "[Cut after line %zu of %zu. For the rest, repeat with offset=%zu or a larger budget; or "
                           "narrow the question.]\n",
                           reached, reached + count_lines(end, end + strlen(end)), reached);
}

size_t page_room_for_notes(const char *notes, size_t budget)
{
    return *notes ? MIN(strlen(notes) + strlen("\n"), budget / NOTES_SHARE) : 0;
}

char *page_make(const char *text, size_t offset, const char *notes, size_t budget)
{
    const size_t for_notes = page_room_for_notes(notes, budget);
    const size_t room = budget - for_notes;
    GString *page = g_string_new(NULL);
    size_t skipped = 0;

    for (; skipped < offset && *text; skipped++)
        text = next_line(text);
    if (offset > 0 && !*text)
        g_string_append_printf(page, "[The answer has only %zu lines.]\n", skipped);
    else if (strlen(text) <= room)
        g_string_append(page, text);
    else
        append_some_lines(page, text, offset, room - ADVICE_BYTES);
    if (for_notes > 0)
        append_cut(g_string_append(page, page->len ? "\n" : ""), notes, strlen(notes), for_notes - strlen("\n"));
    return g_string_free(page, FALSE);
}
