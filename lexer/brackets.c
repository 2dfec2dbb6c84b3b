/* Nearly every file nests properly and takes one cheap pass. For the others, counting tells which kind of bracket is
 * missing and indentation tells where. Indentation alone is never believed, so odd formatting causes no repair. */
#include "lexer/brackets.h"

enum {
    BRACKET_KINDS = 3,
    BRACES = 2,
    REPORTED_REPAIRS = 10,
};

static const char openers[] = "([{";
static const char closers[] = ")]}";

static_assert(SIGN_RIGHT_BRACE == SIGN_LEFT_PAREN + 2 * BRACKET_KINDS - 1, "brackets are numbered in pairs");

static unsigned kind_of(const Token *bracket)
{
    return (bracket->word - SIGN_LEFT_PAREN) / 2;
}

/* While a bracket is open, its span links to the one around it, so no stack is needed. */
static bool pair_if_nested(Tokens *tokens)
{
    uint32_t innermost = UINT32_MAX;

    for (uint32_t at = 0; at < tokens->count; at++) {
        Token *token = &tokens->items[at];
        if (token->kind == TOKEN_OPEN) {
            token->span = innermost;
            innermost = at;
        } else if (token->kind == TOKEN_CLOSE) {
            if (innermost == UINT32_MAX || tokens->items[innermost].word + 1 != token->word)
                return false;
            Token *open = &tokens->items[innermost];
            innermost = open->span;
            open->span = (uint32_t)(token - open);
        }
    }
    return innermost == UINT32_MAX;
}

/* An open bracket, or the file. */
typedef struct {
    const Token *open;
    uint32_t first_line;       /* in Repair.lines */
    uint16_t indent;           /* of the statement that opened it */
    uint16_t statement_indent; /* of the latest statement in it */
    uint16_t brace_indent;     /* `indent` of the nearest brace around it, or 0 */
} Group;

typedef struct {
    const Token *before;
    uint32_t order;
    Name bracket; /* to insert, or NO_NAME to remove `before` */
} Edit;

typedef struct {
    const Tokens *tokens;
    Diagnostics *diagnostics;
    int64_t surplus[BRACKET_KINDS]; /* openers less closers, with the edits so far */
    uint32_t open_count[BRACKET_KINDS];
    uint16_t *outer_columns; /* for each `}`, the column of the one that closes the group around it */
    VECTOR(Group) groups;
    VECTOR(const Token *) lines; /* the first token of each line that lies directly in an open group */
    VECTOR(Edit) edits;
    const Token *furthest_edit;
} Repair;

static uint16_t column_if_first(const Token *token)
{
    return token->flags & TOKEN_STARTS_LINE ? token->column : 0;
}

/* Reads backwards, because what follows a fault nests properly from that side. */
static void survey(Repair *repair)
{
    VECTOR(uint16_t) columns = {0};

    for (uint32_t at = repair->tokens->count; at-- > 0;) {
        const Token *token = &repair->tokens->items[at];
        if (token->kind != TOKEN_OPEN && token->kind != TOKEN_CLOSE)
            continue;
        repair->surplus[kind_of(token)] += token->kind == TOKEN_OPEN ? 1 : -1;
        if (token->word == SIGN_RIGHT_BRACE) {
            repair->outer_columns[at] = columns.count ? VECTOR_LAST(&columns) : 0;
            VECTOR_PUSH(&columns, column_if_first(token));
        } else if (token->word == SIGN_LEFT_BRACE && columns.count) {
            columns.count--;
        }
    }
    VECTOR_FREE(&columns);
}

static void add_edit(Repair *repair, const Token *before, Name bracket, const Token *unpaired)
{
    const Edit edit = {before, repair->edits.count, bracket};
    const bool opens = unpaired->kind == TOKEN_OPEN;
    const unsigned kind = kind_of(unpaired);

    VECTOR_PUSH(&repair->edits, edit);
    repair->furthest_edit = MAX(repair->furthest_edit, before);
    repair->surplus[kind] += opens ? -1 : 1;
    if (edit.order < REPORTED_REPAIRS)
        diagnostics_add(repair->diagnostics, unpaired->line, unpaired->column, 1, "this `%c` has no matching `%c`",
                        (opens ? openers : closers)[kind], (opens ? closers : openers)[kind]);
    else if (edit.order == REPORTED_REPAIRS)
        diagnostics_add(repair->diagnostics, unpaired->line, unpaired->column, 1, "more brackets are unmatched");
}

static bool may_precede_statement(const Token *token)
{
    return token->kind == TOKEN_OPEN || token->word == SIGN_SEMICOLON || token->word == SIGN_RIGHT_BRACE ||
           token->word == SIGN_COLON || token->word == SIGN_COMMA;
}

static void note_line(Repair *repair, const Token *first)
{
    Group *group = &VECTOR_LAST(&repair->groups);

    VECTOR_PUSH(&repair->lines, first);
    if (first == repair->tokens->items || may_precede_statement(first - 1) || first->word == SIGN_LEFT_BRACE ||
        first->column < group->statement_indent)
        group->statement_indent = first->column;
}

static void open_group(Repair *repair, const Token *open)
{
    const Group outer = VECTOR_LAST(&repair->groups);
    const uint16_t brace_indent = outer.open && kind_of(outer.open) == BRACES ? outer.indent : outer.brace_indent;

    VECTOR_PUSH(&repair->groups,
                (Group){open, repair->lines.count, outer.statement_indent, outer.statement_indent, brace_indent});
    repair->open_count[kind_of(open)]++;
}

static void leave_group(Repair *repair)
{
    const Group group = VECTOR_POP(&repair->groups);

    repair->lines.count = group.first_line;
    repair->open_count[kind_of(group.open)]--;
}

/* Closes the innermost group where its indentation ends, and before `limit` at the latest. */
static void insert_closer(Repair *repair, const Token *limit)
{
    const Group *group = &VECTOR_LAST(&repair->groups);

    for (uint32_t at = group->first_line; at < repair->lines.count; at++) {
        const Token *first = repair->lines.items[at];
        if (first->column <= group->indent && first->word != SIGN_LEFT_BRACE) {
            limit = first;
            break;
        }
    }
    /* The `;` of `f(a;` ends the statement, unless it lies in an inner group that was closed after it. */
    if (kind_of(group->open) != BRACES && limit[-1].word == SIGN_SEMICOLON && repair->furthest_edit < limit)
        limit--;
    add_edit(repair, limit, group->open->word + 1, group->open);
    leave_group(repair);
}

/* A brace that starts a line gets an opener before the lines indented under it. Other strays are removed. */
static void settle_stray(Repair *repair, const Token *close)
{
    const uint32_t first_line = VECTOR_LAST(&repair->groups).first_line;
    const Token *start = close;

    if (kind_of(close) != BRACES || !column_if_first(close)) {
        add_edit(repair, close, NO_NAME, close);
        return;
    }
    while (repair->lines.count > first_line && VECTOR_LAST(&repair->lines)->column > close->column)
        start = VECTOR_POP(&repair->lines);
    add_edit(repair, start, SIGN_LEFT_BRACE, close);
}

static bool is_stray(const Repair *repair, const Group *group, const Token *close)
{
    const unsigned kind = kind_of(close);

    if (repair->open_count[kind] == 0)
        return true;
    if (repair->surplus[kind] >= 0)
        return false;
    if (kind_of(group->open) != kind)
        return true;
    /* The next brace out lines up with the group, and this one does not. */
    return kind == BRACES && close->line != group->open->line && column_if_first(close) != group->indent &&
           repair->outer_columns[close - repair->tokens->items] == group->indent;
}

static bool closes_outer_group(const Repair *repair, const Group *group, const Token *close)
{
    const uint16_t column = column_if_first(close);

    if (kind_of(group->open) != kind_of(close))
        return true;
    return kind_of(close) == BRACES && repair->surplus[BRACES] > 0 && column != 0 && column < group->indent &&
           column <= group->brace_indent;
}

static void close_group(Repair *repair, const Token *close)
{
    while (!is_stray(repair, &VECTOR_LAST(&repair->groups), close)) {
        if (!closes_outer_group(repair, &VECTOR_LAST(&repair->groups), close)) {
            leave_group(repair);
            return;
        }
        insert_closer(repair, close);
    }
    settle_stray(repair, close);
}

static void plan_edits(Repair *repair)
{
    VECTOR_PUSH(&repair->groups, (Group){.statement_indent = 1});
    FOR_EACH (token, repair->tokens) {
        if (token->kind == TOKEN_CLOSE)
            close_group(repair, token);
        else if (token->flags & TOKEN_STARTS_LINE)
            note_line(repair, token);
        if (token->kind == TOKEN_OPEN)
            open_group(repair, token);
    }
    while (repair->groups.count > 1)
        insert_closer(repair, repair->tokens->items + repair->tokens->count);
}

static int compare_edits(const void *left, const void *right)
{
    const Edit *a = left;
    const Edit *b = right;

    if (a->before != b->before)
        return a->before < b->before ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static Token make_bracket(Name bracket, const Token *place)
{
    const TokenKind kind = bracket == SIGN_LEFT_BRACE ? TOKEN_OPEN : TOKEN_CLOSE;
    return (Token){.kind = (uint8_t)kind, .column = place->column, .line = place->line, .word = bracket};
}

static Tokens apply_edits(Repair *repair)
{
    const Token *first = repair->tokens->items;
    const Token *next = first;
    Tokens edited = {0};

    VECTOR_SORT(&repair->edits, compare_edits);
    FOR_EACH (edit, &repair->edits) {
        for (; next < edit->before; next++)
            VECTOR_PUSH(&edited, *next);
        if (edit->bracket)
            VECTOR_PUSH(&edited, make_bracket(edit->bracket, next - (next > first)));
        else
            next++;
    }
    for (; next < first + repair->tokens->count; next++)
        VECTOR_PUSH(&edited, *next);
    return edited;
}

static void repair_brackets(Tokens *tokens, Diagnostics *diagnostics)
{
    Repair repair = {.tokens = tokens, .diagnostics = diagnostics, .outer_columns = g_new0(uint16_t, tokens->count)};

    repair.furthest_edit = tokens->items;
    survey(&repair);
    plan_edits(&repair);
    const Tokens edited = apply_edits(&repair);
    VECTOR_FREE(tokens);
    *tokens = edited;
    g_free(repair.outer_columns);
    VECTOR_FREE(&repair.groups);
    VECTOR_FREE(&repair.lines);
    VECTOR_FREE(&repair.edits);
}

void brackets_match(Tokens *tokens, Diagnostics *diagnostics)
{
    if (pair_if_nested(tokens))
        return;
    repair_brackets(tokens, diagnostics);
    if (!pair_if_nested(tokens))
        g_assert_not_reached();
}
