#include "parsers/objc/project_macros.h"

#include "base/one_of.h"
#include "lexer/objc/preprocessor.h"
#include "lexer/objc/words.h"
#include "parsers/objc/builtin_macros.h"

typedef struct Header {
    const char *path; /* NULL for built-in macros */
    Arena arena;
    VECTOR(Macro *) macros;
    VECTOR(Name) imports; /* file names */
    struct Header *next_same_name;
} Header;

/* One header's definition of a name. */
typedef struct Candidate {
    const Macro *macro;
    const Header *header;
    struct Candidate *next;
} Candidate;

struct MacroTable {
    const ReadOptions *options;
    Header reserved; /* with those of -D */
    Header defaults;
    Header *headers;
    size_t header_count;
    Arena arena;
    Map candidates;      /* macro's name -> Candidate */
    Map by_name;         /* file name -> Header */
    bool *in_prefix;     /* for each header: a prefix header imports it, directly or not */
    const char *toolkit; /* "UI" or "NS", if the headers tell */
};

/* What one file sees of the table. */
typedef struct {
    const MacroTable *table;
    const Unit *unit;
    const Tokens *imports;
    uint32_t followed_count; /* of the imports */
    bool *is_imported;       /* for each header; NULL until it is needed */
} MacroScope;

bool project_macros_wanted(const Unit *unit)
{
    return unit->language == LANGUAGE_OBJC && unit->role != ROLE_BUILTIN &&
           (g_str_has_suffix(unit->path, ".h") || g_str_has_suffix(unit->path, ".pch"));
}

/* Scanning */

static Name file_name_of(Names *names, const char *path)
{
    const char *slash = strrchr(path, '/');
    return names_of(names, slash ? slash + 1 : path);
}

static void scan_header(Header *header, const ReadOptions *options, NameCache *name_cache, const char *text,
                        size_t length)
{
    Diagnostics ignored = {0}; /* they are reported when the header is parsed */
    Preprocessor preprocessor = {
        .names = options->names, .name_cache = name_cache, .defines = options->defines, .diagnostics = &ignored};

    preprocessor_run(&preprocessor, text, length, NULL);
    FOR_EACH (name, &preprocessor.defined_names) {
        const Macro *macro = preprocessor_own_macro(&preprocessor, *name);
        if (macro)
            VECTOR_PUSH(&header->macros, macro_copy(&header->arena, macro));
    }
    FOR_EACH (import, &preprocessor.imports)
        VECTOR_PUSH(&header->imports, file_name_of(options->names, names_text(options->names, import->text)));
    preprocessor_release(&preprocessor);
    diagnostics_release(&ignored);
}

static void append_defines(GString *text, const char *const *defines)
{
    for (; defines && *defines; defines++) {
        const int length = (int)strcspn(*defines, "=");
        g_string_append_printf(text, "#define %.*s %s\n", length, *defines,
                               (*defines)[length] ? *defines + length + 1 : "1");
    }
}

static void scan_builtin_list(Header *header, const ReadOptions *options, NameCache *name_cache, GString *text)
{
    static const char padding[TEXT_PADDING];
    const size_t length = text->len;

    scan_header(header, options, name_cache, g_string_append_len(text, padding, TEXT_PADDING)->str, length);
    g_string_truncate(text, 0);
}

MacroTable *project_macros_new(const ReadOptions *options, size_t header_count)
{
    MacroTable *table = g_new0(MacroTable, 1);
    NameCache *name_cache = name_cache_new(options->names);
    g_autoptr(GString) text = g_string_new(NULL);

    table->options = options;
    table->header_count = header_count;
    table->headers = ARENA_ARRAY(&table->arena, Header, header_count);
    table->in_prefix = ARENA_ARRAY(&table->arena, bool, header_count);

    builtin_macros_append_reserved(text);
    append_defines(text, options->defines);
    scan_builtin_list(&table->reserved, options, name_cache, text);
    FOR_EACH (macro, &table->reserved.macros)
        (*macro)->is_reserved = true;
    builtin_macros_append_defaults(text);
    scan_builtin_list(&table->defaults, options, name_cache, text);
    name_cache_free(name_cache);
    return table;
}

void project_macros_scan(MacroTable *table, size_t index, Reader *reader, const Unit *unit, const char *text,
                         size_t length)
{
    assert(index < table->header_count);
    table->headers[index].path = unit->path;
    scan_header(&table->headers[index], reader->options, reader->names, text, length);
}

/* The prefix of the toolkit that more headers import, or NULL. */
static const char *find_toolkit(const MacroTable *table)
{
    int64_t lead = 0; /* of UIKit */

    for (const Header *header = table->headers; header < table->headers + table->header_count; header++) {
        FOR_EACH (import, &header->imports) {
            const char *name = names_text(table->options->names, *import);
            lead += g_str_equal(name, "UIKit.h") - IS_ONE_OF(name, "AppKit.h", "Cocoa.h");
        }
    }
    return lead == 0 ? NULL : lead > 0 ? "UI" : "NS";
}

/* A library for both platforms says `#define UIView NSView` on the Mac. That must not rename an iOS app's views. */
static bool is_for_other_toolkit(const MacroTable *table, const Macro *macro)
{
    if (macro->takes_arguments || macro->length != 1 || macro->body->kind != TOKEN_WORD)
        return false;
    const char *name = names_text(table->options->names, macro->name);
    const char *meaning = names_text(table->options->names, macro->body->word);

    return STARTS_WITH_ONE_OF(name, "UI", "NS") && STARTS_WITH_ONE_OF(meaning, "UI", "NS") &&
           g_str_equal(name + strlen("UI"), meaning + strlen("NS")) &&
           !(table->toolkit && g_str_has_prefix(meaning, table->toolkit));
}

/* Later candidates come first in a name's list. */
static void add_candidates(MacroTable *table, const Header *header)
{
    FOR_EACH (macro, &header->macros) {
        if (header->path && is_for_other_toolkit(table, *macro))
            continue;
        void **first = map_slot(&table->candidates, (*macro)->name);
        *first = arena_copy(&table->arena, &(Candidate){*macro, header, *first}, sizeof(Candidate));
    }
}

/* Marks the headers called `file_name`, and all that they import, directly or not. */
static void follow_import(const MacroTable *table, Name file_name, bool *is_reached)
{
    VECTOR(Name) pending = {0};

    VECTOR_PUSH(&pending, file_name);
    while (pending.count) {
        const Name name = VECTOR_POP(&pending);
        const Header *header = name ? map_get(&table->by_name, name) : NULL;
        for (; header && !is_reached[header - table->headers]; header = header->next_same_name) {
            is_reached[header - table->headers] = true;
            FOR_EACH (import, &header->imports)
                VECTOR_PUSH(&pending, *import);
        }
    }
    VECTOR_FREE(&pending);
}

void project_macros_finish(MacroTable *table)
{
    Names *names = table->options->names;

    table->toolkit = find_toolkit(table);
    add_candidates(table, &table->defaults);
    for (size_t i = table->header_count; i-- > 0;) {
        Header *header = &table->headers[i];
        if (!header->path)
            continue;
        void **first = map_slot(&table->by_name, file_name_of(names, header->path));
        header->next_same_name = *first;
        *first = header;
        add_candidates(table, header);
    }
    add_candidates(table, &table->reserved);
    for (size_t i = 0; i < table->header_count; i++)
        if (table->headers[i].path && g_str_has_suffix(table->headers[i].path, ".pch"))
            follow_import(table, file_name_of(names, table->headers[i].path), table->in_prefix);
}

static void release_header(Header *header)
{
    arena_release(&header->arena);
    VECTOR_FREE(&header->macros);
    VECTOR_FREE(&header->imports);
}

static bool headers_are_equal(const Header *left, const Header *right)
{
    bool are_equal = left->macros.count == right->macros.count && left->imports.count == right->imports.count;

    for (uint32_t i = 0; are_equal && i < left->imports.count; i++)
        are_equal = left->imports.items[i] == right->imports.items[i];
    for (uint32_t i = 0; are_equal && i < left->macros.count; i++)
        are_equal = macro_equals(left->macros.items[i], right->macros.items[i]);
    return are_equal;
}

bool project_macros_are_current(const MacroTable *table, size_t index, Reader *reader, const char *text, size_t length)
{
    Header header = {0};

    scan_header(&header, reader->options, reader->names, text, length);
    const bool is_current = table->headers[index].path && headers_are_equal(&table->headers[index], &header);
    release_header(&header);
    return is_current;
}

void project_macros_free(MacroTable *table)
{
    if (!table)
        return;
    release_header(&table->reserved);
    release_header(&table->defaults);
    for (size_t i = 0; i < table->header_count; i++)
        release_header(&table->headers[i]);
    arena_release(&table->arena);
    map_release(&table->candidates);
    map_release(&table->by_name);
    g_free(table);
}

/* Choosing */

/* How a file can see a header's macros. A later value wins over an earlier one. */
typedef enum {
    VISIBLE_NOWHERE,
    VISIBLE_BY_GUESS,
    VISIBLE_AS_DEFAULT,
    VISIBLE_BY_PREFIX,
    VISIBLE_BY_IMPORT,
} Visibility;

static bool is_imported(MacroScope *scope, const Header *header)
{
    const MacroTable *table = scope->table;
    Names *names = table->options->names;

    if (!scope->is_imported)
        scope->is_imported = g_new0(bool, table->header_count);
    while (scope->followed_count < scope->imports->count) {
        const Name import = scope->imports->items[scope->followed_count++].text;
        follow_import(table, file_name_of(names, names_text(names, import)), scope->is_imported);
    }
    return scope->is_imported[header - table->headers];
}

static Visibility visibility_of(MacroScope *scope, const Header *header, const Token *word)
{
    const MacroTable *table = scope->table;

    if (!header->path)
        return VISIBLE_AS_DEFAULT;
    if (scope->unit->role == ROLE_BUILTIN || g_str_equal(header->path, scope->unit->path))
        return VISIBLE_NOWHERE;
    if (is_imported(scope, header))
        return VISIBLE_BY_IMPORT;
    if (table->in_prefix[header - table->headers])
        return VISIBLE_BY_PREFIX;
    return objc_name_style(table->options->names, word) == NAME_STYLE_PLAIN ? VISIBLE_NOWHERE : VISIBLE_BY_GUESS;
}

static size_t shared_folder_count(const char *path, const char *other)
{
    size_t count = 0;

    for (; *path && *path == *other; path++, other++)
        count += *path == '/';
    return count;
}

/* Between equally visible candidates, the nearer header wins, and then the macro that shows more calls. */
static bool is_better(const Candidate *candidate, const Candidate *other, const Unit *unit)
{
    const size_t nearness = shared_folder_count(candidate->header->path, unit->path);
    const size_t other_nearness = shared_folder_count(other->header->path, unit->path);

    return nearness != other_nearness ? nearness > other_nearness
                                      : macro_shows_more_calls(candidate->macro, other->macro);
}

static const Macro *find_project_macro(void *context, const Token *word)
{
    MacroScope *scope = context;
    const Candidate *best = NULL;
    Visibility best_visibility = VISIBLE_NOWHERE;

    for (const Candidate *candidate = map_get(&scope->table->candidates, word->word); candidate;
         candidate = candidate->next) {
        if (candidate->macro->is_reserved)
            return candidate->macro;
        const Visibility visibility = visibility_of(scope, candidate->header, word);
        if (visibility > best_visibility ||
            (best && visibility == best_visibility && is_better(candidate, best, scope->unit))) {
            best = candidate;
            best_visibility = visibility;
        }
    }
    return best ? best->macro : NULL;
}

static MacroTable *table_without_headers(const ReadOptions *options)
{
    MacroTable *table = project_macros_new(options, 0);

    project_macros_finish(table);
    return table;
}

void project_macros_preprocess(Reader *reader, Unit *unit, const char *text, size_t length, Tokens *imports)
{
    const ReadOptions *options = reader->options;
    MacroTable *own_table = options->macros ? NULL : table_without_headers(options);
    MacroScope scope = {.table = own_table ? own_table : options->macros, .unit = unit};
    Preprocessor preprocessor = {.names = options->names,
                                 .name_cache = reader->names,
                                 .defines = options->defines,
                                 .diagnostics = &unit->diagnostics,
                                 .headings = &reader->headings,
                                 .find_outer = find_project_macro,
                                 .outer_context = &scope};

    scope.imports = &preprocessor.imports;
    unit->line_count = preprocessor_run(&preprocessor, text, length, &reader->tokens);
    *imports = preprocessor.imports;
    preprocessor.imports = (Tokens){0};
    preprocessor_release(&preprocessor);
    g_free(scope.is_imported);
    project_macros_free(own_table);
}
