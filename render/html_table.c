#include "render/html_table.h"

typedef struct {
    Sink numbers, texts;
    int64_t previous;
    GHashTable *places; /* from a text to its place in `texts`, counted from 1 */
} Cells;

struct HtmlTable {
    const HtmlColumn *columns;
    uint32_t column_count, next_column;
    GStringChunk *keys;
    Cells cells[];
};

HtmlTable *html_table_new(const HtmlColumn *columns)
{
    enum {
        KEY_BLOCK_BYTES = 1 << 16
    };
    uint32_t count = 0;

    while (columns[count].name)
        count++;
    HtmlTable *table = g_malloc0(sizeof *table + count * sizeof(Cells));
    table->columns = columns;
    table->column_count = count;
    table->keys = g_string_chunk_new(KEY_BLOCK_BYTES);
    for (uint32_t i = 0; i < count; i++)
        table->cells[i].places = g_hash_table_new(g_str_hash, g_str_equal);
    return table;
}

static void separate(Sink *list)
{
    if (list->length > 0)
        sink_byte(list, ',');
}

void html_table_put_number(HtmlTable *table, int64_t number)
{
    Cells *cells = &table->cells[table->next_column];
    const int64_t coded = table->columns[table->next_column].coding == HTML_STEPS ? number - cells->previous : number;

    separate(&cells->numbers);
    if (coded < 0)
        sink_byte(&cells->numbers, '-');
    if (ABS(coded) < 10) /* as most are */
        sink_byte(&cells->numbers, (char)('0' + ABS(coded)));
    else
        sink_number(&cells->numbers, (uint64_t)ABS(coded));
    cells->previous = number;
    if (++table->next_column == table->column_count)
        table->next_column = 0;
}

void html_table_put_text(HtmlTable *table, const char *text)
{
    Cells *cells = &table->cells[table->next_column];
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(cells->places, text));

    assert(table->columns[table->next_column].coding == HTML_TEXTS);
    if (place == 0) {
        place = g_hash_table_size(cells->places) + 1;
        g_hash_table_insert(cells->places, g_string_chunk_insert(table->keys, text), GUINT_TO_POINTER(place));
        separate(&cells->texts);
        sink_json_text(&cells->texts, text);
    }
    html_table_put_number(table, place - 1);
}

static void write_list(Sink *sink, const char *prefix, const Sink *list)
{
    sink_format(sink, "%s[", prefix);
    if (list->length > 0)
        sink_write(sink, list->bytes, list->length);
    sink_byte(sink, ']');
}

static void write_column(Sink *sink, const HtmlColumn *column, const Cells *cells)
{
    static const char *const prefixes[] = {
        [HTML_NUMBERS] = "", [HTML_STEPS] = "{\"steps\":", [HTML_TEXTS] = "{\"rows\":"};

    sink_format(sink, "\"%s\":", column->name);
    write_list(sink, prefixes[column->coding], &cells->numbers);
    if (column->coding == HTML_TEXTS)
        write_list(sink, ",\"texts\":", &cells->texts);
    if (column->coding != HTML_NUMBERS)
        sink_byte(sink, '}');
}

void html_table_finish(HtmlTable *table, Sink *sink)
{
    assert(table->next_column == 0);
    for (uint32_t i = 0; i < table->column_count; i++) {
        sink_byte(sink, i == 0 ? '{' : ',');
        write_column(sink, &table->columns[i], &table->cells[i]);
        sink_release(&table->cells[i].numbers);
        sink_release(&table->cells[i].texts);
        g_hash_table_destroy(table->cells[i].places);
    }
    sink_byte(sink, '}');
    g_string_chunk_free(table->keys);
    g_free(table);
}
