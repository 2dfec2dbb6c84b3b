/* Puts questions to a loaded project, so that the fuzzers also reach the queries, the views and the writers. */
#include "cli/commands/commands.h"
#include "graph/naming.h"
#include "tests/fuzz/fuzz.h"

enum {
    QUESTIONS_ASKED = 3
};

/* The others need a base, rules or settings. */
static const char *const NAMES[] = {"callers", "callees", "uses", "supertypes", "subtypes", "path", "events",
                                    "screens", "unused",  "why",  "cycles",     "modules",  "deps"};

/* The others need Graphviz's layout. */
static const Format FORMATS[] = {FORMAT_TEXT, FORMAT_JSON, FORMAT_DOT, FORMAT_MERMAID, FORMAT_PLANTUML, FORMAT_SARIF};

static const Diagram DIAGRAMS[] = {DIAGRAM_CALL, DIAGRAM_INHERIT, DIAGRAM_BOTH, DIAGRAM_DEPS};

static uint32_t choose(GRand *choices, size_t count)
{
    return g_rand_int(choices) % (uint32_t)count;
}

static const char *choose_symbol(GRand *choices, const Graph *graph, Arena *arena)
{
    g_autoptr(GString) name = g_string_new(NULL);

    naming_full(name, graph->names, graph->symbols.items[choose(choices, graph->symbols.count)]);
    return arena_string(arena, name->str);
}

static void choose_drawing(Options *options, GRand *choices)
{
    options->format = options->format == FORMAT_SARIF ? FORMAT_JSON : options->format;
    if (options->format == FORMAT_JSON && g_rand_boolean(choices)) {
        options->command = &MODEL_COMMAND;
        return;
    }
    options->command = &DRAW_COMMAND;
    options->diagram = DIAGRAMS[choose(choices, COUNT_OF(DIAGRAMS))];
    if (g_rand_boolean(choices))
        texts_add(&options->focus, choose_symbol(choices, &options->resident->graph, &options->arena));
}

static void choose_question(Options *options, GRand *choices)
{
    options->command = command_find(NAMES[choose(choices, COUNT_OF(NAMES))]);
    options->has_named_command = true;
    for (unsigned i = 0; i < options->command->operand_count; i++)
        texts_add(&options->operands, choose_symbol(choices, &options->resident->graph, &options->arena));
    if (options->command->takes & TAKES_DEPTH)
        options->depth = 0;
}

static void ask_one(Resident *resident, GRand *choices)
{
    Options options = options_default();

    texts_add(&options.inputs, ".");
    options.folder = resident->project->inputs.root;
    options.resident = resident;
    options.output = "-";
    options.jobs = 1;
    options.members = g_rand_boolean(choices);
    options.format = FORMATS[choose(choices, COUNT_OF(FORMATS))];
    (choose(choices, 4) == 0 ? choose_drawing : choose_question)(&options, choices);
    options.command->run(&options);
    options_release(&options);
}

void fuzz_ask(Resident *resident, guint seed)
{
    g_autoptr(GRand) choices = g_rand_new_with_seed(seed);

    for (unsigned i = 0; i < QUESTIONS_ASKED && resident->graph.symbols.count > 0; i++)
        ask_one(resident, choices);
}
