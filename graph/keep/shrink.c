#include "graph/keep/shrink.h"

#include "graph/link/hierarchy.h"

typedef enum {
    VISITED_NEEDS = 1 << 0,
    VISITED_OVERRIDERS = 1 << 1,
    VISITED_BASES = 1 << 2,
} Visit;

typedef struct {
    const Shrinking *input;
    const Program *program;
    ShrinkMark *marks;
    Symbols queue;
} Shrinker;

static ShrinkMark *mark_of(const Shrinker *shrinker, const Symbol *symbol)
{
    return &shrinker->marks[symbol->index];
}

static bool stays(const Shrinker *shrinker, const Symbol *symbol)
{
    return symbol && symbol->index != NOT_LISTED && mark_of(shrinker, symbol)->stays;
}

static bool is_first_visit(Shrinker *shrinker, const Symbol *symbol, Visit visit)
{
    ShrinkMark *mark = mark_of(shrinker, symbol);
    const bool is_first = !(mark->visits & visit);

    mark->visits |= visit;
    return is_first;
}

static bool is_root(const KeepStep *step)
{
    return step->cause <= KEEP_BY_RESOURCE || step->cause == KEEP_BY_DONT_SHRINK;
}

static void reach(Shrinker *shrinker, KeepStep step)
{
    ShrinkMark *mark = mark_of(shrinker, step.symbol);

    if (mark->stays)
        return;
    mark->step = step;
    if (!is_root(&step) && stays(shrinker, step.from))
        mark->previous = step.from;
    else if (!is_root(&step) && stays(shrinker, step.symbol->owner))
        mark->previous = step.symbol->owner;
    mark->stays = true;
    VECTOR_PUSH(&shrinker->queue, step.symbol);
}

/* A member that stays if its class does. */
static void want(Shrinker *shrinker, KeepStep step)
{
    ShrinkMark *mark = mark_of(shrinker, step.symbol);

    if (stays(shrinker, step.symbol->owner)) {
        reach(shrinker, step);
    } else if (!mark->is_wanted && !mark->stays) {
        mark->is_wanted = true;
        mark->step = step;
        VECTOR_PUSH(&shrinker->queue, step.symbol);
    }
}

/* An abstract declaration need not stay for its family's sake, unless a bridge calls it or it may be what makes the
 * method public. Code in an interface stays even if the interface would not, and brings it along. */
static void want_relative(Shrinker *shrinker, const Symbol *relative, const Symbol *method, KeepCause cause)
{
    const Element *element = program_element(shrinker->program, relative);
    const KeepStep step = {.symbol = relative, .cause = cause, .from = method};

    if (!element)
        return;
    const bool has_code =
        !symbol_has(relative, MODIFIER_ABSTRACT) || (element->has_bridge && cause == KEEP_BY_OVERRIDE);
    if (has_code && symbol_is_interface(relative->owner))
        reach(shrinker, step);
    else if (has_code || !symbol_has(method, MODIFIER_PUBLIC))
        want(shrinker, step);
}

static void want_overriders(Shrinker *shrinker, const Symbol *base, const Symbol *method)
{
    const SymbolSlice overriders = adjacency_overriders(shrinker->program->adjacency, base);

    if (!is_first_visit(shrinker, base, VISITED_OVERRIDERS))
        return;
    FOR_EACH (overrider, &overriders) {
        want_relative(shrinker, *overrider, method, KEEP_BY_OVERRIDE);
        want_overriders(shrinker, *overrider, method);
    }
}

/* A base with another erasure is overridden by a bridge, not by the method itself. */
static void want_bases(Shrinker *shrinker, const Symbol *overrider, const Symbol *method)
{
    const SymbolSlice bases = adjacency_bases(shrinker->program->adjacency, overrider);
    const Element *element = program_element(shrinker->program, method);

    if (!element || !is_first_visit(shrinker, overrider, VISITED_BASES))
        return;
    FOR_EACH (base, &bases) {
        const Element *other = program_element(shrinker->program, *base);
        if (other && element_has_descriptor_of(other, element)) {
            want_relative(shrinker, *base, method, KEEP_BY_OVERRIDER);
            want_bases(shrinker, *base, method);
        }
    }
}

/* A call whose receiver is unknown may be of any method with its name. */
static void want_namesakes(Shrinker *shrinker, KeepStep step)
{
    const Name name = step.symbol->name;

    if (!is_first_visit(shrinker, step.symbol, VISITED_NEEDS))
        return;
    FOR_EACH (symbol, &shrinker->program->graph->symbols) {
        step.symbol = *symbol;
        if ((*symbol)->name == name && symbol_is_method(*symbol, METHOD_FORM_METHOD) && program_has(*symbol) &&
            !symbol_has(*symbol, MODIFIER_STATIC | MODIFIER_PRIVATE))
            want(shrinker, step);
    }
}

static bool extends_what_stays(const Shrinker *shrinker, const Symbol *interface)
{
    FOR_EACH (supertype, &interface->details->supertypes)
        if (!program_has(supertype->type->symbol) || stays(shrinker, supertype->type->symbol))
            return true;
    return false;
}

/* Implementing an interface does not keep it, unless it leads to one that stays. */
static void want_interfaces(Shrinker *shrinker, const Symbol *type)
{
    FOR_EACH (ancestor, &tables_of(type)->ancestors) {
        const Symbol *interface = (*ancestor)->symbol;
        if (!symbol_is_interface(interface) || !program_has(interface))
            continue;
        ShrinkMark *mark = mark_of(shrinker, interface);
        if (mark->stays || mark->is_wanted)
            continue;
        mark->is_wanted = true;
        mark->step = (KeepStep){.symbol = interface, .cause = KEEP_BY_SUBTYPE, .from = type};
        if (extends_what_stays(shrinker, interface))
            reach(shrinker, mark->step);
    }
}

static void reach_wanted(Shrinker *shrinker, SymbolSlice symbols, bool are_types)
{
    FOR_EACH (symbol, &symbols)
        if (mark_of(shrinker, *symbol)->is_wanted && ((*symbol)->kind == SYMBOL_TYPE) == are_types)
            reach(shrinker, mark_of(shrinker, *symbol)->step);
}

static void follow_needs(Shrinker *shrinker, const Symbol *symbol)
{
    const NeedSlice needs = needs_of(&shrinker->input->needs, symbol);

    FOR_EACH (need, &needs) {
        const KeepStep step = {need->symbol, need->cause, symbol, NULL, need->line ? symbol->unit->path : NULL,
                               need->line};
        (need->symbol->unit ? reach : want_namesakes)(shrinker, step);
    }
    if (symbol->kind == SYMBOL_TYPE) {
        want_interfaces(shrinker, symbol);
        reach_wanted(shrinker, adjacency_members(shrinker->program->adjacency, symbol), false);
        reach_wanted(shrinker, adjacency_subtypes(shrinker->program->adjacency, symbol), true);
    }
}

static void spread(Shrinker *shrinker)
{
    for (uint32_t i = 0; i < shrinker->queue.count; i++) {
        const Symbol *symbol = shrinker->queue.items[i];

        if (stays(shrinker, symbol) && is_first_visit(shrinker, symbol, VISITED_NEEDS))
            follow_needs(shrinker, symbol);
        if (symbol_is_method(symbol, METHOD_FORM_METHOD)) {
            want_overriders(shrinker, symbol, symbol);
            want_bases(shrinker, symbol, symbol);
        }
    }
}

/* Holding a class holds its constructor without parameters too. */
static void hold(Shrinker *shrinker, KeepStep root, const Symbol *symbol)
{
    if (!symbol || !program_has(symbol))
        return;
    root.symbol = symbol;
    mark_of(shrinker, symbol)->is_held = true;
    if (symbol->kind != SYMBOL_TYPE) {
        want(shrinker, root);
        return;
    }
    reach(shrinker, root);
    hold(shrinker, root, needs_plain_constructor(shrinker->program, symbol));
}

static void hold_selected(Shrinker *shrinker, const Match *match)
{
    const Rule *rule = match->rule;
    const KeepStep root = {.cause = KEEP_BY_RULE, .rule = rule, .file = rule->place.file, .line = rule->place.line};

    FOR_EACH (element, &match->elements)
        hold(shrinker, root, (*element)->symbol);
}

static bool bears_keep(const Element *element)
{
    FOR_EACH (name, &element->annotations)
        if (strcmp(*name, "Keep") == 0 || g_str_has_suffix(*name, "annotation.Keep"))
            return true;
    return false;
}

static KeepStep root_at(KeepCause cause, const Symbol *symbol)
{
    return (KeepStep){.cause = cause, .file = symbol->unit->path, .line = symbol_line(symbol)};
}

/* As in Android's default rules: @Keep on a class holds its members, and on a member holds its class. */
static void hold_annotated(Shrinker *shrinker, const Element *class)
{
    const bool is_whole = bears_keep(class);

    if (is_whole)
        hold(shrinker, root_at(KEEP_BY_ANNOTATION, class->symbol), class->symbol);
    FOR_EACH (member, &class->members) {
        if (is_whole || bears_keep(*member)) {
            const KeepStep root = root_at(KEEP_BY_ANNOTATION, is_whole ? class->symbol : (*member)->symbol);
            hold(shrinker, root, class->symbol);
            hold(shrinker, root, (*member)->symbol);
        }
    }
}

/* Android makes what a manifest or a layout names, by whichever constructor. */
static void hold_named_by_resources(Shrinker *shrinker, const Edges *edges)
{
    FOR_EACH (edge, edges) {
        if (!symbol_is_method(edge->from, METHOD_FORM_RESOURCE) || !program_has(edge->to))
            continue;
        const KeepStep root = {NULL, KEEP_BY_RESOURCE, edge->from, NULL, edge->from->unit->path, edge->line};
        const SymbolSlice members = adjacency_members(shrinker->program->adjacency, edge->to);

        hold(shrinker, root, edge->to);
        FOR_EACH (member, &members)
            if (symbol_is_method(*member, METHOD_FORM_CONSTRUCTOR))
                hold(shrinker, root, *member);
    }
}

/* A supertype that is declared nowhere may have any method that it can see; of one declared in part, @Override tells.
 */
static void want_unknown_overrides(Shrinker *shrinker, const Symbol *type, Name override)
{
    const bool may_be_any = tables_of(type)->has_unknown_ancestor;

    FOR_EACH (member, &type->details->members) {
        const Symbol *method = *member;
        if (!symbol_is_method(method, METHOD_FORM_METHOD) || !program_has(method) ||
            symbol_has(method, MODIFIER_STATIC | MODIFIER_IMPLICIT) ||
            adjacency_bases(shrinker->program->adjacency, method).count > 0)
            continue;
        if (symbol_attribute(method, override) ||
            (may_be_any && symbol_has(method, MODIFIER_PUBLIC | MODIFIER_PROTECTED)))
            want(shrinker, (KeepStep){.symbol = method, .cause = KEEP_BY_CLASS, .from = type});
    }
}

/* A library may call any of its own methods. */
static void want_library_overrides(Shrinker *shrinker)
{
    const Graph *graph = shrinker->program->graph;
    const Name override = names_of(graph->names, "Override");

    FOR_EACH (relation, &graph->overrides)
        if (!program_has(relation->base) && program_has(relation->method))
            want_overriders(shrinker, relation->base, relation->base);
    FOR_EACH (class, &shrinker->program->classes)
        want_unknown_overrides(shrinker, (*class)->symbol, override);
}

ShrinkMark *shrink(const Shrinking *shrinking, const Rule *omitted)
{
    const Graph *graph = shrinking->program.graph;
    Shrinker shrinker = {shrinking, &shrinking->program, g_new0(ShrinkMark, graph->symbols.count), {0}};

    want_library_overrides(&shrinker);
    FOR_EACH (match, &shrinking->matches)
        if (match_holds(match) && match->rule != omitted)
            hold_selected(&shrinker, match);
    FOR_EACH (class, &shrinking->program.classes)
        hold_annotated(&shrinker, *class);
    hold_named_by_resources(&shrinker, &graph->uses);
    hold_named_by_resources(&shrinker, &graph->calls);
    spread(&shrinker);
    FOR_EACH (symbol, &graph->symbols)
        if (shrinking->rules->dont_shrink && program_has(*symbol))
            reach(&shrinker, (KeepStep){.symbol = *symbol, .cause = KEEP_BY_DONT_SHRINK});
    VECTOR_FREE(&shrinker.queue);
    return shrinker.marks;
}
