#include "lexer/objc/preprocessor.h"

#include "base/limits.h"
#include "lexer/condition.h"
#include "lexer/objc/words.h"

enum {
    NO_BRANCH = INT32_MAX,
    MOST_DEFINITIONS_COMPARED = 8, /* how many definitions of one name are compared at each use */
};

struct Conditional {
    uint32_t line;
    uint32_t first_branch; /* these two count only branches that were kept */
    uint32_t last_branch;
    bool is_live;    /* the present branch is kept */
    bool is_decided; /* no later branch can be compiled */
};

typedef struct Definition {
    const Macro *macro; /* NULL for an #undef */
    uint32_t branch;
    const struct Definition *earlier;
} Definition;

static bool is_live(const Preprocessor *preprocessor)
{
    return preprocessor->conditionals.count == 0 || VECTOR_LAST(&preprocessor->conditionals).is_live;
}

static uint32_t output_count(const Preprocessor *preprocessor)
{
    return preprocessor->out ? preprocessor->out->count : 0;
}

/* Macros */

/* A definition in an enclosing branch is certain, and one in another branch of an enclosing #if is impossible. Among
 * those of finished conditionals, any may apply, and the one that shows most calls is chosen. */
static const Macro *choose_definition(const Preprocessor *preprocessor, const Definition *definition)
{
    const Macro *best = NULL;

    for (unsigned i = 0; definition && i < MOST_DEFINITIONS_COMPARED; definition = definition->earlier, i++) {
        const BranchState state =
            definition->branch == NO_BRANCH ? BRANCH_OPEN : preprocessor->branches.items[definition->branch].state;
        if (state == BRANCH_EXCLUDED)
            continue;
        if (!definition->macro || (state == BRANCH_OPEN && !best))
            return best ? best : definition->macro;
        if (!best || !macro_shows_more_calls(best, definition->macro))
            best = definition->macro;
    }
    return best;
}

const Macro *preprocessor_own_macro(const Preprocessor *preprocessor, Name name)
{
    return choose_definition(preprocessor, map_get(&preprocessor->definitions, name));
}

static const Macro *find_outer_macro(const Preprocessor *preprocessor, const Token *word)
{
    return preprocessor->find_outer ? preprocessor->find_outer(preprocessor->outer_context, word) : NULL;
}

static const Macro *find_macro(void *context, const Token *word)
{
    const Preprocessor *preprocessor = context;
    const Definition *own = map_get(&preprocessor->definitions, word->word);

    return own ? choose_definition(preprocessor, own) : find_outer_macro(preprocessor, word);
}

/* Projects define `nullable` or NS_ENUM for old compilers; such definitions are ignored. */
static bool is_reserved(const Preprocessor *preprocessor, const Token *word)
{
    const Macro *outer = find_outer_macro(preprocessor, word);
    return objc_role(word) != KEYWORD_NONE || (outer && outer->is_reserved);
}

static void record_definition(Preprocessor *preprocessor, const Token *word, const Macro *macro)
{
    if (word->kind != TOKEN_WORD || is_reserved(preprocessor, word))
        return;

    void **latest = map_slot(&preprocessor->definitions, word->word);
    const bool is_conditional = preprocessor->conditionals.count > 0;
    const Definition definition = {
        macro, is_conditional ? VECTOR_LAST(&preprocessor->conditionals).last_branch : NO_BRANCH, *latest};
    if (!*latest)
        VECTOR_PUSH(&preprocessor->defined_names, word->word);
    *latest = arena_copy(&preprocessor->arena, &definition, sizeof definition);
}

static void deny_macro(void *preprocessor, const Token *word)
{
    record_definition(preprocessor, word, NULL);
}

static void define(Preprocessor *preprocessor, uint32_t line)
{
    const Token *first = preprocessor->stretch.items;
    const Macro *macro = macro_define(&preprocessor->arena, first, first + preprocessor->stretch.count);

    if (macro)
        record_definition(preprocessor, first, macro);
    else
        diagnostics_add(preprocessor->diagnostics, line, 1, 1, "skipped a malformed #define");
}

/* Conditionals */

static Truth truth_of(const Preprocessor *preprocessor, Name directive)
{
    const Token *first = preprocessor->stretch.items;

    if (directive == WORD_else)
        return TRUTH_TRUE;
    if (preprocessor->stretch.count == 0)
        return TRUTH_UNKNOWN;
    if (directive == WORD_if || directive == WORD_elif)
        return condition_evaluate(first, first + preprocessor->stretch.count, preprocessor->names,
                                  preprocessor->defines);
    if (!condition_defined_value(names_text(preprocessor->names, first->word), preprocessor->defines))
        return TRUTH_UNKNOWN;
    return directive == WORD_ifdef || directive == WORD_elifdef ? TRUTH_TRUE : TRUTH_FALSE;
}

static void open_branch(Preprocessor *preprocessor, Name directive, uint32_t line)
{
    Conditional *conditional = &VECTOR_LAST(&preprocessor->conditionals);
    const Truth truth = conditional->is_decided ? TRUTH_FALSE : truth_of(preprocessor, directive);

    conditional->is_live = truth != TRUTH_FALSE;
    conditional->is_decided |= truth == TRUTH_TRUE;
    if (!conditional->is_live)
        return;

    const bool is_first = conditional->first_branch == NO_BRANCH;
    conditional->last_branch = preprocessor->branches.count;
    if (is_first)
        conditional->first_branch = conditional->last_branch;
    VECTOR_PUSH(&preprocessor->branches,
                (Branch){.first = output_count(preprocessor), .line = line, .is_first = is_first});
}

static void close_branch(Preprocessor *preprocessor)
{
    if (!is_live(preprocessor))
        return;

    Branch *branch = &preprocessor->branches.items[VECTOR_LAST(&preprocessor->conditionals).last_branch];
    branch->end = output_count(preprocessor);
    branch->after = preprocessor->branches.count;
    branch->state = BRANCH_EXCLUDED;
}

static void open_conditional(Preprocessor *preprocessor, Name directive, uint32_t line)
{
    const Conditional conditional = {line, NO_BRANCH, NO_BRANCH, .is_decided = !is_live(preprocessor)};

    VECTOR_PUSH(&preprocessor->conditionals, conditional);
    open_branch(preprocessor, directive, line);
}

static void close_conditional(Preprocessor *preprocessor)
{
    close_branch(preprocessor);
    const Conditional conditional = VECTOR_POP(&preprocessor->conditionals);
    if (conditional.first_branch == NO_BRANCH)
        return;

    Branch *const all = preprocessor->branches.items;
    all[conditional.last_branch].is_last = true;
    for (uint32_t at = conditional.first_branch; at <= conditional.last_branch; at = all[at].after)
        all[at].state = BRANCH_CLOSED;
    if (!preprocessor->out || preprocessor->conditionals.count >= LIMIT_CONDITIONAL_NESTING)
        return;
    branches_keep_first_container(&preprocessor->branches, conditional.first_branch, preprocessor->out);
    if (branches_are_fork(&preprocessor->branches, conditional.first_branch, preprocessor->out))
        preprocessor->has_forks = all[conditional.first_branch].is_fork = true;
}

static void continue_conditional(Preprocessor *preprocessor, Name directive, uint32_t line)
{
    if (preprocessor->conditionals.count == 0) {
        diagnostics_add(preprocessor->diagnostics, line, 1, 0, "ignored this #%s, which has no #if",
                        names_text(preprocessor->names, directive));
    } else if (directive == WORD_endif) {
        close_conditional(preprocessor);
    } else {
        close_branch(preprocessor);
        open_branch(preprocessor, directive, line);
    }
}

static void close_leftover_conditionals(Preprocessor *preprocessor, uint32_t last_line)
{
    while (preprocessor->conditionals.count) {
        const uint32_t line = VECTOR_LAST(&preprocessor->conditionals).line;
        diagnostics_add(preprocessor->diagnostics, line, 1, is_live(preprocessor) ? 0 : last_line - line + 1,
                        "this #if has no #endif");
        close_conditional(preprocessor);
    }
}

/* Directives */

/* A directive may hold what would be no token elsewhere, such as a lone apostrophe. */
static void lex_operands(Preprocessor *preprocessor, Lexer *lexer)
{
    const uint32_t diagnostic_count = preprocessor->diagnostics->count;

    preprocessor->stretch.count = 0;
    objc_lex_directive(lexer);
    diagnostics_truncate(preprocessor->diagnostics, diagnostic_count);
}

static void read_import(Preprocessor *preprocessor, Lexer *lexer)
{
    const Token header = {.kind = TOKEN_STRING, .column = 1, .line = lexer->line};
    const Name name = objc_lex_header_name(lexer);

    if (name && is_live(preprocessor)) {
        VECTOR_PUSH(&preprocessor->imports, header);
        VECTOR_LAST(&preprocessor->imports).text = name;
    }
    lex_operands(preprocessor, lexer);
}

static void read_directive(Preprocessor *preprocessor, Lexer *lexer)
{
    const uint32_t line = lexer->line;
    const Name directive = objc_lex_directive_name(lexer);

    switch (directive) {
    case WORD_import:
    case WORD_include:
    case WORD_include_next:
        read_import(preprocessor, lexer);
        break;
    case WORD_define:
        lex_operands(preprocessor, lexer);
        if (is_live(preprocessor))
            define(preprocessor, line);
        break;
    case WORD_undef:
        lex_operands(preprocessor, lexer);
        if (is_live(preprocessor) && preprocessor->stretch.count)
            record_definition(preprocessor, preprocessor->stretch.items, NULL);
        break;
    case WORD_if:
    case WORD_ifdef:
    case WORD_ifndef:
        lex_operands(preprocessor, lexer);
        open_conditional(preprocessor, directive, line);
        break;
    case WORD_elif:
    case WORD_elifdef:
    case WORD_elifndef:
    case WORD_else:
    case WORD_endif:
        lex_operands(preprocessor, lexer);
        continue_conditional(preprocessor, directive, line);
        break;
    default:
        if (directive == WORD_pragma && lexer->headings)
            heading_read_pragma(lexer->headings, lexer->names, lexer->at, line);
        objc_skip_directive(lexer);
    }
}

/* Reads the code before the next directive. False if there is none. */
static bool read_code(Preprocessor *preprocessor, Lexer *lexer, MacroExpander *expander)
{
    const uint32_t diagnostic_count = preprocessor->diagnostics->count;
    Tokens *code = &preprocessor->stretch;

    code->count = 0;
    const bool found_directive = preprocessor->out ? objc_lex_code(lexer) : objc_skip_code(lexer);
    if (!is_live(preprocessor))
        diagnostics_truncate(preprocessor->diagnostics, diagnostic_count);
    else if (preprocessor->out && code->count)
        macro_expand(expander, code->items, code->items + code->count, preprocessor->out);
    return found_directive;
}

uint32_t preprocessor_run(Preprocessor *preprocessor, const char *text, size_t length, Tokens *out)
{
    Lexer lexer =
        lexer_start(text, length, &preprocessor->stretch, preprocessor->name_cache, preprocessor->diagnostics);
    lexer.has_splices = true;
    lexer.headings = preprocessor->headings;
    MacroExpander expander = {.find = find_macro,
                              .deny = deny_macro,
                              .context = preprocessor,
                              .names = preprocessor->names,
                              .name_cache = preprocessor->name_cache,
                              .diagnostics = preprocessor->diagnostics};

    preprocessor->out = out;
    while (read_code(preprocessor, &lexer, &expander))
        read_directive(preprocessor, &lexer);

    const uint32_t line_count = lexer.line - (lexer.at == lexer.line_start);
    close_leftover_conditionals(preprocessor, line_count);
    if (preprocessor->has_forks)
        branches_write_variants(&preprocessor->branches, out, preprocessor->diagnostics);
    return line_count;
}

void preprocessor_release(Preprocessor *preprocessor)
{
    VECTOR_FREE(&preprocessor->imports);
    arena_release(&preprocessor->arena);
    map_release(&preprocessor->definitions);
    VECTOR_FREE(&preprocessor->defined_names);
    VECTOR_FREE(&preprocessor->conditionals);
    VECTOR_FREE(&preprocessor->branches);
    VECTOR_FREE(&preprocessor->stretch);
}
