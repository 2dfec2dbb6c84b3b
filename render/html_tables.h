/* The explorer's tables, which explorer/src/model/ reads. Each is a JSON object with an array for each column: that
 * deflates and parses several times faster than an object for each row. Rows refer to each other by number. */
#ifndef DRAFTER_RENDER_HTML_TABLES_H
#define DRAFTER_RENDER_HTML_TABLES_H
#include "render/html_contents.h"

typedef struct HtmlTable HtmlTable;

typedef struct {
    const char *name;
    const char *const *columns; /* ended by NULL */
    void (*fill)(HtmlTable *table);
} HtmlTableKind;

enum {
    HTML_TABLE_COUNT = 7
};

/* The largest come first, so that threads finish together. */
extern const HtmlTableKind HTML_TABLES[HTML_TABLE_COUNT];

void html_table_write(Sink *sink, const HtmlContents *contents, const HtmlTableKind *kind);

#endif
