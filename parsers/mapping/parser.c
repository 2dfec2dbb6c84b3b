#include "parsers/mapping/mapping.h"

#include "base/limits.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    MOST_FAULTS = 20 /* then the text is taken to be something else */
};

typedef enum {
    FAULT_NONE,
    FAULT_IN_LINE,
    FAULT_IN_CLASS, /* which costs its members too */
} LineFault;

/* The lines so far of one member's range. */
typedef struct {
    VECTOR(MappedFrame) frames;
    LineRange lines;
    bool has_lines, is_synthesized;
    const char *new_name, *new_descriptor;
} Stack;

typedef struct {
    Mapping *mapping;
    NameCache *names;
    MappedClass *class; /* NULL before the first, and after a line that may have been a class's */
    bool has_lost_class;
    const MappedMember **end_of_members;
    GHashTable *members; /* of the class */
    Stack stack;
    GString *line, *text;
} Parser;

static const char *intern(const Parser *parser, const char *text)
{
    return names_text(parser->mapping->names, name_cache_intern(parser->names, text, strlen(text)));
}

static const char *intern_class(const Parser *parser, char *dotted)
{
    return intern(parser, g_strdelimit(dotted, ".", '/'));
}

static bool is_name(const char *text)
{
    const size_t length = strcspn(text, " \t():;,");
    return length > 0 && length <= LIMIT_CLASS_NAME_BYTES && !text[length];
}

/* The texts of members are interned, so their addresses tell them apart. */
static guint hash_member(const void *opaque)
{
    const MappedMember *member = opaque;
    return g_direct_hash(member->original.name) * 31 + g_direct_hash(member->original.descriptor) * 7 +
           g_direct_hash(member->original.owner) * 3 + g_direct_hash(member->new_name);
}

static gboolean are_same_members(const void *left, const void *right)
{
    const MappedMember *one = left;
    const MappedMember *other = right;

    return one->new_name == other->new_name && one->original.owner == other->original.owner &&
           one->original.name == other->original.name && one->original.descriptor == other->original.descriptor;
}

static MappedMember *member_for(Parser *parser, MemberReference original, const char *new_name)
{
    const MappedMember wanted = {.original = original, .new_name = new_name};
    MappedMember *member = g_hash_table_lookup(parser->members, &wanted);

    if (!member) {
        member = arena_copy(&parser->mapping->arena, &wanted, sizeof wanted);
        g_hash_table_add(parser->members, member);
        *parser->end_of_members = member;
        parser->end_of_members = &member->next;
    }
    return member;
}

/* The outermost frame tells whose range it is. */
static void end_stack(Parser *parser)
{
    Stack *stack = &parser->stack;
    Arena *arena = &parser->mapping->arena;

    if (stack->frames.count == 0)
        return;
    MappedMember *member = member_for(parser, VECTOR_LAST(&stack->frames).method, stack->new_name);
    member->is_synthesized |= stack->is_synthesized;
    member->new_descriptor = stack->new_descriptor ? stack->new_descriptor : member->new_descriptor;
    if (stack->has_lines) {
        const MappedFrame *frames = arena_copy(arena, stack->frames.items, stack->frames.count * sizeof *frames);
        const MappedRange range = {stack->lines, frames, stack->frames.count, member->ranges};
        member->ranges = arena_copy(arena, &range, sizeof range);
    }
    stack->frames.count = 0;
    stack->new_descriptor = NULL;
}

static void end_class(Parser *parser)
{
    end_stack(parser);
    g_hash_table_remove_all(parser->members);
    parser->class = NULL;
}

/* class = name "->" name ":" */
static bool parse_class(Parser *parser, char *line, char *arrow)
{
    Mapping *mapping = parser->mapping;

    line[strlen(line) - strlen(":")] = '\0';
    *arrow = '\0';
    char *name = g_strchomp(line);
    char *new_name = g_strstrip(arrow + strlen("->"));
    if (!is_name(name) || !is_name(new_name))
        return false;
    parser->class = ARENA_NEW(&mapping->arena, MappedClass);
    parser->class->name = intern_class(parser, name);
    parser->class->new_name = intern_class(parser, new_name);
    parser->end_of_members = &parser->class->members;
    g_hash_table_insert(mapping->by_name, (char *)parser->class->name, parser->class);
    g_hash_table_insert(mapping->by_new_name, (char *)parser->class->new_name, parser->class);
    return true;
}

/* `java.lang.String[]` gives `[Ljava/lang/String;`. */
static bool append_type(GString *out, char *type)
{
    static const char *const primitives[] = {"Vvoid", "Iint",   "Zboolean", "Jlong",  "Bbyte",
                                             "Cchar", "Sshort", "Ffloat",   "Ddouble"};

    type = g_strstrip(type);
    for (size_t length = strlen(type); length > 2 && strcmp(type + length - 2, "[]") == 0; length -= 2) {
        g_string_append_c(out, '[');
        type[length - 2] = '\0';
    }
    for (size_t i = 0; i < COUNT_OF(primitives); i++) {
        if (strcmp(type, primitives[i] + 1) == 0) {
            g_string_append_c(out, primitives[i][0]);
            return true;
        }
    }
    g_string_append_c(g_string_append(g_string_append_c(out, 'L'), g_strdelimit(type, ".", '/')), ';');
    return is_name(type);
}

/* `parameters` is NULL for a field. The result is NULL if a type is malformed. */
static const char *parse_descriptor(const Parser *parser, char *type, char *parameters)
{
    GString *out = g_string_assign(parser->text, parameters ? "(" : "");

    for (char *rest = parameters && *parameters ? parameters : NULL; rest;)
        if (!append_type(out, strsep(&rest, ",")))
            return NULL;
    g_string_append(out, parameters ? ")" : "");
    return append_type(out, type) && out->len <= UINT16_MAX ? intern(parser, out->str) : NULL;
}

/* Moves past `first` or `first:last`, and says whether there was one. */
static bool parse_lines(char **text, LineRange *lines)
{
    if (!g_ascii_isdigit(**text))
        return false;
    lines->first = lines->last = (uint32_t)strtoul(*text, text, 10);
    if ((*text)[0] == ':' && g_ascii_isdigit((*text)[1]))
        lines->last = (uint32_t)strtoul(*text + 1, text, 10);
    return true;
}

/* declaration = type [ class "." ] name [ "(" types ")" ] */
static bool parse_declaration(const Parser *parser, char **text, MemberReference *member)
{
    char *type = strsep(text, " \t");
    char *name = *text ? strsep(text, "(") : NULL;
    const bool is_method = *text != NULL;
    char *parameters = is_method ? strsep(text, ")") : NULL;

    if (!name || (is_method && !*text) || !is_name(g_strstrip(name)))
        return false;
    char *dot = strrchr(name, '.');
    if (dot)
        *dot = '\0';
    *member = (MemberReference){dot ? intern_class(parser, name) : parser->class->name,
                                intern(parser, dot ? dot + 1 : name), parse_descriptor(parser, type, parameters)};
    return *member->owner && *member->name && member->descriptor;
}

/* member = [ lines ":" ] declaration [ ":" lines ] "->" name
 * A caller repeats the lines and the new name of what was inlined into it, and gives the line of the call. */
static bool parse_member(Parser *parser, char *text, const char *new_name)
{
    Stack *stack = &parser->stack;
    MappedFrame frame = {0};
    LineRange lines = {0};
    const bool has_lines = parse_lines(&text, &lines);

    if ((has_lines && *text++ != ':') || !is_name(new_name) || !parse_declaration(parser, &text, &frame.method))
        return false;
    frame.lines = lines;
    const bool has_origin = text && *text == ':';
    if (has_origin)
        text++;
    if ((has_origin && !parse_lines(&text, &frame.lines)) || (text && *text))
        return false;

    new_name = intern(parser, new_name);
    if (!(has_lines && has_origin && stack->has_lines && stack->new_name == new_name &&
          stack->lines.first == lines.first && stack->lines.last == lines.last))
        end_stack(parser);
    stack->lines = lines;
    stack->has_lines = has_lines;
    stack->new_name = new_name;
    stack->is_synthesized = false;
    VECTOR_PUSH(&stack->frames, frame);
    return true;
}

/* The string after `key` in one of R8's objects of JSON, whose strings have no escapes; or NULL. */
static const char *json_string(const Parser *parser, char *object, const char *key)
{
    char *found = strstr(object, key);
    char *rest = found ? strchr(found + strlen(key), '"') : NULL;

    if (!rest)
        return NULL;
    rest++;
    return intern(parser, strsep(&rest, "\""));
}

/* R8 says more of a line in the comments that follow it. */
static void parse_comment(Parser *parser, char *text)
{
    static const char ID[] = "# pg_map_id:";

    if (g_str_has_prefix(text, ID) && !parser->mapping->id)
        parser->mapping->id = intern(parser, g_strchug(text + strlen(ID)));
    else if (parser->stack.frames.count > 0 && strstr(text, "com.android.tools.r8.synthesized"))
        parser->stack.is_synthesized = true;
    else if (parser->stack.frames.count > 0 && strstr(text, "com.android.tools.r8.residualsignature"))
        parser->stack.new_descriptor = json_string(parser, text, "\"signature\"");
}

/* Indentation does not count: a line that ends with a colon is a class's. */
static LineFault parse_line(Parser *parser, char *line)
{
    if (*line == '#')
        parse_comment(parser, line);
    if (*line == '#' || !*line)
        return FAULT_NONE;

    char *arrow = g_strrstr(line, "->");
    const bool has_colon = g_str_has_suffix(line, ":");
    if (has_colon || (arrow && line + strcspn(line, " \t") + 1 >= arrow)) { /* or it is one that has lost its colon */
        end_class(parser);
        return has_colon && arrow && parse_class(parser, line, arrow) ? FAULT_NONE : FAULT_IN_CLASS;
    }
    if (!parser->class) /* the warning at a damaged class speaks for its members */
        return arrow && parser->has_lost_class ? FAULT_NONE : FAULT_IN_LINE;
    if (!arrow)
        return FAULT_IN_LINE;
    *arrow = '\0';
    return parse_member(parser, g_strchomp(line), g_strchug(arrow + strlen("->"))) ? FAULT_NONE : FAULT_IN_LINE;
}

/* Puts the next line in `parser->line`, without the space around it. */
static const char *take_line(Parser *parser, const char *at, const char *end)
{
    while (at < end && (*at == ' ' || *at == '\t'))
        at++;
    const char *stop = at;
    while (stop < end && *stop != '\n' && *stop != '\r')
        stop++;
    g_strchomp(g_string_append_len(g_string_truncate(parser->line, 0), at, stop - at)->str);
    if (stop + 1 < end && stop[0] == '\r' && stop[1] == '\n')
        stop++;
    return stop < end ? stop + 1 : end;
}

static void parse_text(Parser *parser, const char *at, const char *end, Diagnostics *diagnostics)
{
    uint32_t faults = 0;

    for (uint32_t number = 1; at < end && faults < MOST_FAULTS; number++) {
        at = take_line(parser, at, end);
        const LineFault fault = parse_line(parser, parser->line->str);
        if (fault == FAULT_NONE)
            continue;
        parser->has_lost_class |= fault == FAULT_IN_CLASS;
        const char *lost = fault == FAULT_IN_CLASS ? "it and the members below it" : "it";
        diagnostics_add(diagnostics, number, 0, 1, "this is no line of a mapping, such as `a.B -> c:`; skipped %s",
                        ++faults == MOST_FAULTS ? "the rest" : lost);
    }
    end_stack(parser);
}

static Mapping *refuse(Diagnostics *diagnostics, const char *reason)
{
    diagnostics_truncate(diagnostics, 0);
    diagnostics_add(diagnostics, 0, 0, 1, "not read: %s", reason);
    return NULL;
}

Mapping *mapping_parse(const char *text, size_t length, Diagnostics *diagnostics)
{
    if (length == 0)
        return refuse(diagnostics, "it is empty");
    if (length > LIMIT_MAPPING_BYTES)
        return refuse(diagnostics, "it is larger than 1 GB");
    if (memchr(text, '\0', length))
        return refuse(diagnostics, "it has NUL bytes; a mapping must be text in UTF-8, and not UTF-16");

    Mapping *mapping = g_new(Mapping, 1);
    *mapping = (Mapping){g_hash_table_new(g_str_hash, g_str_equal), g_hash_table_new(g_str_hash, g_str_equal),
                         .names = names_new()};
    g_autoptr(GHashTable) members = g_hash_table_new(hash_member, are_same_members);
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(GString) scratch = g_string_new(NULL);
    Parser parser = {mapping, name_cache_new(mapping->names), .members = members, .line = line, .text = scratch};
    const size_t mark = strlen(BYTE_ORDER_MARK);

    parse_text(&parser, text + (length >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0), text + length,
               diagnostics);
    name_cache_free(parser.names);
    VECTOR_FREE(&parser.stack.frames);
    if (g_hash_table_size(mapping->by_name) > 0)
        return mapping;
    mapping_free(mapping);
    return refuse(diagnostics, "it is not the mapping.txt of ProGuard or R8, which has lines such as `a.B -> c:`");
}

void mapping_free(Mapping *mapping)
{
    g_hash_table_unref(mapping->by_name);
    g_hash_table_unref(mapping->by_new_name);
    names_free(mapping->names);
    arena_release(&mapping->arena);
    g_free(mapping);
}
