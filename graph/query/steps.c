#include "graph/query/steps.h"

#include "graph/link/hierarchy.h"

typedef SymbolSlice Neighbours(const Adjacency *adjacency, const Symbol *symbol);

/* What the text of a call says about the object that receives it. */
typedef enum {
    RECEIVER_ANY,
    RECEIVER_SELF,
    RECEIVER_SUPER,
} Receiver;

static uint64_t unresolved_key(const Symbol *method)
{
    return map_pair(method->language + 1U, method->name);
}

Stepper stepper_make(const Graph *graph, const Selection *selection)
{
    Stepper stepper = {.graph = graph, .selection = selection, .adjacency = adjacency_new(graph)};

    FOR_EACH (symbol, &graph->symbols)
        if (symbol_is_unresolved(*symbol))
            map_put(&stepper.unresolved, unresolved_key(*symbol), *symbol);
    return stepper;
}

void stepper_release(Stepper *stepper)
{
    adjacency_free(stepper->adjacency);
    map_release(&stepper->unresolved);
}

bool symbol_is_within(const Symbol *symbol, const Symbol *container)
{
    while (symbol && symbol != container)
        symbol = symbol->owner;
    return symbol != NULL;
}

Step step_start(const Symbol *symbol)
{
    if (symbol_is_library(symbol))
        return (Step){.symbol = symbol};
    return (Step){.symbol = symbol, .file = symbol->unit->path, .line = symbol_line(symbol)};
}

const char *step_kind_name(StepKind kind)
{
    static const char *const names[] = {
        [STEP_CALL] = "call",         [STEP_PROPERTY] = "property", [STEP_REFERENCE] = "reference",
        [STEP_RESOURCE] = "resource", [STEP_EXTENDS] = "extends",   [STEP_IMPLEMENTS] = "implements",
    };
    return names[kind];
}

static void add_step(const Stepper *stepper, Step step, Steps *steps)
{
    if (selection_has(stepper->selection, step.symbol) && !(step.is_guess && stepper->selection->exact))
        VECTOR_PUSH(steps, step);
}

static StepKind kind_of_call(const Edge *call)
{
    if (symbol_is_method(call->from, METHOD_FORM_RESOURCE))
        return STEP_RESOURCE;
    if (call->kind == EDGE_REFERENCE)
        return STEP_REFERENCE;
    return call->kind == EDGE_PROPERTY ? STEP_PROPERTY : STEP_CALL;
}

Step step_of_call(const Edge *call)
{
    return (Step){
        .symbol = call->to,
        .origin = call->from,
        .kind = kind_of_call(call),
        .is_guess = call->is_guess,
        .file = call->from->unit->path,
        .line = call->line,
        .column = call->column,
    };
}

Step step_reversed(Step step)
{
    const Symbol *origin = step.origin;

    step.origin = step.symbol;
    step.symbol = origin;
    return step;
}

/* `callee` is the method that runs, which need not be the one that the call names. */
static void add_call(const Stepper *stepper, const Edge *call, const Symbol *callee, Direction direction, Steps *steps)
{
    Step step = step_of_call(call);

    if (callee != call->to) {
        step.symbol = callee;
        step.through = call->to;
        step.is_guess |= symbol_is_unresolved(call->to);
    }
    add_step(stepper, direction == TOWARDS_CALLERS ? step_reversed(step) : step, steps);
}

/* `start`, and all that repeated steps reach from it. */
static Symbols closure(const Adjacency *adjacency, const Symbol *start, Neighbours *neighbours)
{
    Symbols reached = {0};
    Map seen = {0};

    VECTOR_PUSH(&reached, start);
    for (uint32_t i = 0; i < reached.count; i++) {
        const SymbolSlice next = neighbours(adjacency, reached.items[i]);
        FOR_EACH (symbol, &next) {
            if (*symbol != start && !map_get(&seen, (uintptr_t)*symbol)) {
                map_put(&seen, (uintptr_t)*symbol, *symbol);
                VECTOR_PUSH(&reached, *symbol);
            }
        }
    }
    map_release(&seen);
    return reached;
}

static Receiver receiver_written_as(const Node *node)
{
    if (node->kind == NODE_SUPER)
        return RECEIVER_SUPER;
    return node->kind == NODE_SELF ? RECEIVER_SELF : RECEIVER_ANY;
}

static Receiver receiver_of(const Edge *call)
{
    const Node *code = call->from->node;

    for (const Node *node = code; code && node < node_next(code); node++) {
        if (node->line != call->line || node->column != call->column)
            continue;
        if (node->kind == NODE_MEMBER || (node->kind == NODE_CALL && node->flags & CALL_HAS_RECEIVER))
            return receiver_written_as(&node[1]);
        if (node->kind == NODE_CALL)
            return RECEIVER_SELF;
    }
    return RECEIVER_ANY;
}

/* Whoever creates an object, or sends to a class, nearly always names the class. */
static bool is_dispatched(const Symbol *method)
{
    if (method->owner && symbol_is_interface(method->owner))
        return true;
    return method->form != METHOD_FORM_CONSTRUCTOR &&
           !(symbol_has(method, MODIFIER_STATIC) && symbol_is_library(method));
}

static bool is_objc_initializer(const Names *names, const Symbol *method)
{
    const char *selector = names_text(names, method->name);
    return method->language == LANGUAGE_OBJC && g_str_has_prefix(selector, "init") &&
           !g_ascii_islower(selector[strlen("init")]);
}

static bool are_related(const Symbol *type, const Symbol *other)
{
    return hierarchy_ancestor(type, other) || hierarchy_ancestor(other, type);
}

/* Whether `call`, which names a base of `overrider`, can run it. */
static bool can_dispatch(const Stepper *stepper, const Edge *call, Receiver receiver, const Symbol *overrider)
{
    const Symbol *self = call->from->owner;

    if (receiver == RECEIVER_SUPER || !is_dispatched(call->to))
        return false;
    if (receiver == RECEIVER_ANY)
        return !is_objc_initializer(stepper->graph->names, call->to);
    if (!self || !overrider->owner || !call->to->owner || !hierarchy_ancestor(self, call->to->owner))
        return true; /* the receiver is an enclosing object */
    return symbol_is_interface(self) || are_related(overrider->owner, self);
}

static void add_callers(const Stepper *stepper, const Symbol *method, Steps *steps)
{
    Symbols named = closure(stepper->adjacency, method, adjacency_bases);
    const Symbol *unresolved = map_get(&stepper->unresolved, unresolved_key(method));

    if (unresolved && method->owner && !symbol_is_library(method) && method->form != METHOD_FORM_CONSTRUCTOR)
        VECTOR_PUSH(&named, unresolved);
    FOR_EACH (target, &named) {
        const EdgeSlice calls = adjacency_calls_into(stepper->adjacency, *target);
        FOR_EACH (call, &calls)
            if (*target == method || can_dispatch(stepper, *call, receiver_of(*call), method))
                add_call(stepper, *call, method, TOWARDS_CALLERS, steps);
    }
    VECTOR_FREE(&named);
}

static void add_callees(const Stepper *stepper, const Symbol *method, Steps *steps)
{
    const EdgeSlice calls = adjacency_calls_from(stepper->adjacency, method);

    FOR_EACH (call, &calls) {
        Symbols callees = closure(stepper->adjacency, (*call)->to, adjacency_overriders);
        const Receiver receiver = callees.count > 1 ? receiver_of(*call) : RECEIVER_ANY;

        FOR_EACH (callee, &callees)
            if (*callee == (*call)->to ||
                (!symbol_has(*callee, MODIFIER_ABSTRACT) && can_dispatch(stepper, *call, receiver, *callee)))
                add_call(stepper, *call, *callee, TOWARDS_CALLEES, steps);
        VECTOR_FREE(&callees);
    }
}

static void add_calls(const Stepper *stepper, const Symbol *method, Direction direction, Steps *steps)
{
    (direction == TOWARDS_CALLERS ? add_callers : add_callees)(stepper, method, steps);
}

static void add_calls_of_type(const Stepper *stepper, const Symbol *type, Direction direction, Steps *steps)
{
    Symbols members = closure(stepper->adjacency, type, adjacency_members);
    Steps all = {0};

    FOR_EACH (member, &members)
        if ((*member)->kind == SYMBOL_METHOD)
            add_calls(stepper, *member, direction, &all);
    FOR_EACH (step, &all) {
        /* Every toString() of a library could lead here, which says nothing about this type. */
        const bool is_noise = direction == TOWARDS_CALLERS && step->through && symbol_is_library(step->through);
        if (!symbol_is_within(step->symbol, type) && !is_noise)
            VECTOR_PUSH(steps, *step);
    }
    VECTOR_FREE(&all);
    VECTOR_FREE(&members);
}

static void add_relative(const Stepper *stepper, const Symbol *origin, const Symbol *relative, SupertypeForm form,
                         Steps *steps)
{
    Step step = step_start(relative);

    step.origin = origin;
    step.kind = form == SUPERTYPE_EXTENDS ? STEP_EXTENDS : STEP_IMPLEMENTS;
    add_step(stepper, step, steps);
}

static SupertypeForm form_of_override(const Symbol *base)
{
    return base->owner && symbol_is_interface(base->owner) ? SUPERTYPE_IMPLEMENTS : SUPERTYPE_EXTENDS;
}

static void add_overrides(const Stepper *stepper, const Symbol *method, Direction direction, Steps *steps)
{
    const bool is_upward = direction == TOWARDS_SUPERTYPES;
    const SymbolSlice relatives = (is_upward ? adjacency_bases : adjacency_overriders)(stepper->adjacency, method);

    FOR_EACH (relative, &relatives)
        add_relative(stepper, method, *relative, form_of_override(is_upward ? *relative : method), steps);
}

static void add_supertypes(const Stepper *stepper, const Symbol *type, Steps *steps)
{
    FOR_EACH (supertype, &type->details->supertypes) {
        /* That NSObject is Hashable in Swift is no news about an Objective-C class. */
        const Unit *unit = supertype->unit;
        if (unit && (unit->role != ROLE_BUILTIN || unit->language == type->language))
            add_relative(stepper, type, supertype->type->symbol, supertype->form, steps);
    }
}

static void add_subtypes(const Stepper *stepper, const Symbol *type, Steps *steps)
{
    const SymbolSlice subtypes = adjacency_subtypes(stepper->adjacency, type);

    FOR_EACH (subtype, &subtypes) {
        const Supertype *supertype = (*subtype)->details->supertypes.items;
        while (supertype->type->symbol != type)
            supertype++;
        if (subtype == subtypes.items || subtype[-1] != *subtype)
            add_relative(stepper, type, *subtype, supertype->form, steps);
    }
}

void steps_from(const Stepper *stepper, const Symbol *symbol, Direction direction, Steps *steps)
{
    const bool follows_calls = direction == TOWARDS_CALLERS || direction == TOWARDS_CALLEES;

    if (symbol->kind != SYMBOL_TYPE)
        (follows_calls ? add_calls : add_overrides)(stepper, symbol, direction, steps);
    else if (follows_calls)
        add_calls_of_type(stepper, symbol, direction, steps);
    else
        (direction == TOWARDS_SUPERTYPES ? add_supertypes : add_subtypes)(stepper, symbol, steps);
}
