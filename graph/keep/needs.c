#include "graph/keep/needs.h"

#include "graph/keep/constants.h"
#include "graph/keep/declared.h"
#include "graph/link/hierarchy.h"
#include "graph/link/members.h"

typedef struct {
    const Program *program;
    Names *names;
    Needs needs;
    bool *constants;
    const Unit *unit; /* whose places are in `contexts` */
    Map contexts;     /* the place of a name -> the node that gives it a special meaning */
} Finder;

static void add(Finder *finder, const Symbol *symbol, KeepCause cause, uint32_t line)
{
    if (symbol && (program_has(symbol) || (symbol_is_unresolved(symbol) && symbol->index != NOT_LISTED)))
        VECTOR_PUSH(&finder->needs.all, (Need){symbol, line, cause});
}

static uint64_t place_key(uint32_t line, uint32_t column)
{
    return map_pair(line + 1, column);
}

static void note(Finder *finder, const Node *name, const Node *context)
{
    map_put(&finder->contexts, place_key(name->line, name->column), context);
}

/* Notes the name at `first`, or that of the class in the array type there. */
static void note_operand(Finder *finder, const Node *first, const Node *context)
{
    while (first && first->size > 1 && (first->kind == NODE_TYPE_VALUE || first->kind == NODE_ARRAY_TYPE))
        first++;
    if (first)
        note(finder, first, context);
}

/* Returns the next node to look at. */
static const Node *note_context(Finder *finder, const Node *node)
{
    switch (node->kind) {
    case NODE_NAMED_TYPE:
    case NODE_SUPERTYPE:
    case NODE_GENERIC:
        for (const Node *part = node + 1; part < node_next(node); part++)
            note(finder, part, node);
        return node_next(node);
    case NODE_MEMBER:
    case NODE_VALUE_PATTERN:
        note_operand(finder, node_child_at(node, 0), node);
        return node + 1;
    case NODE_NEW:
    case NODE_ARRAY:
    case NODE_CAST:
    case NODE_TYPE_PATTERN:
        note_operand(finder, node_type_child(node), node);
        return node + 1;
    default:
        return node + 1;
    }
}

static void note_contexts(Finder *finder, const Unit *unit)
{
    finder->unit = unit;
    map_clear(&finder->contexts);
    for (const Node *node = unit->root; !unit->is_compiled && node < node_next(unit->root);)
        node = note_context(finder, node);
}

static const Node *context_of(const Finder *finder, const Edge *edge)
{
    return map_get(&finder->contexts, place_key(edge->line, edge->column));
}

const Symbol *needs_plain_constructor(const Program *program, const Symbol *type)
{
    FOR_NAMESAKES (constructor, members_named(type, SIGN_CONSTRUCTOR)) {
        const Element *element = program_element(program, constructor);
        if (element && *element->parameters == '\0')
            return constructor;
    }
    return NULL;
}

/* ProGuard takes any instruction that names a class (`new`, a cast, `.class`) as a way to make one by reflection. */
static void add_class_object(Finder *finder, const Symbol *type, uint32_t line)
{
    add(finder, type, KEEP_BY_USE, line);
    if (type && type->details)
        add(finder, needs_plain_constructor(finder->program, type), KEEP_BY_USE, line);
}

static void add_members_named(Finder *finder, const Symbol *type, Name name, uint32_t line)
{
    FOR_NAMESAKES (member, type && type->details ? members_named(type, name) : NULL)
        add(finder, member, KEEP_BY_USE, line);
}

/* Type arguments, bounds and qualifiers leave nothing in the code; supertypes have rules of their own. */
static void add_type_use(Finder *finder, const Edge *use)
{
    const Node *context = context_of(finder, use);

    if (!context)
        add(finder, use->to, KEEP_BY_USE, use->line);
    else if (context->kind == NODE_MEMBER ? context->name == WORD_class
                                          : node_is_expression(context) || node_is_pattern(context))
        add_class_object(finder, use->to, use->line);
}

/* A switch over an enum asks it for its values. */
static void add_field_use(Finder *finder, const Edge *use)
{
    const Node *context = context_of(finder, use);

    if (!finder->constants[use->to->index])
        add(finder, use->to, KEEP_BY_USE, use->line);
    if (use->to->kind == SYMBOL_CASE && context && context->kind == NODE_VALUE_PATTERN)
        add_members_named(finder, use->to->owner, WORD_values, use->line);
}

static bool is_reflective(const Finder *finder, const Node *call)
{
    static const char *const lookups[] = {"getField",          "getDeclaredField", "getMethod",
                                          "getDeclaredMethod", "newUpdater",       NULL};
    return g_strv_contains(lookups, names_text(finder->names, call->name));
}

/* ProGuard follows `Class.forName("a.B")`, `B.class.getMethod("m")` and their like, when all is written out. */
static void add_reflected(Finder *finder, const Symbol *method, const Node *call)
{
    const Symbol *type = NULL;

    FOR_CHILDREN (part, call) {
        if (!type && part->kind == NODE_MEMBER && part->name == WORD_class)
            type = constants_use_at(finder->program, method, part + 1, EDGE_TYPE_USE);
        if (part->kind != NODE_LITERAL || part->flags != LITERAL_STRING || !part->name)
            continue;
        if (names_equal(finder->names, call->name, "forName"))
            add_class_object(finder, graph_find_class(finder->program->graph, names_text(finder->names, part->name)),
                             part->line);
        else if (is_reflective(finder, call))
            add_members_named(finder, type, part->name, part->line);
    }
}

static void add_reflected_in(Finder *finder, const Symbol *method, const Node *code)
{
    for (const Node *node = code + 1; node < node_next(code);
         node = node->kind == NODE_TYPE ? node_next(node) : node + 1)
        if (node->kind == NODE_CALL)
            add_reflected(finder, method, node);
}

static void add_reflection(Finder *finder, const Symbol *method)
{
    if (method->form != METHOD_FORM_INITIALIZER) {
        if (method->node->kind == NODE_METHOD)
            add_reflected_in(finder, method, method->node);
        return;
    }
    FOR_CHILDREN (part, method->owner->node) {
        const bool is_static =
            part->kind == NODE_CASE || symbol_is_interface(method->owner) || node_modifiers(part) & MODIFIER_STATIC;
        const bool is_code = part->kind == NODE_VARIABLE || part->kind == NODE_CASE ||
                             (part->kind == NODE_METHOD && part->flags == METHOD_FORM_INITIALIZER);
        if (is_code && is_static == symbol_has(method, MODIFIER_STATIC))
            add_reflected_in(finder, method, part);
    }
}

static void add_initialized_fields(Finder *finder, const Symbol *type, bool is_static, KeepCause cause)
{
    FOR_EACH (member, &type->details->members) {
        const Symbol *field = *member;
        if ((field->kind != SYMBOL_FIELD && field->kind != SYMBOL_CASE) || !program_has(field) ||
            symbol_has(field, MODIFIER_STATIC) != is_static || (is_static && finder->constants[field->index]))
            continue;
        if (field->node->kind != NODE_VARIABLE || node_expression_child(field->node))
            add(finder, field, cause, 0);
    }
}

static void add_for_class(Finder *finder, const Symbol *type)
{
    const MemberTables *tables = tables_of(type);

    add(finder, type_symbol(hierarchy_superclass(type)), KEEP_BY_SUBTYPE, 0);
    add(finder, tables->initializers[true], KEEP_BY_CLASS, 0);
    add_initialized_fields(finder, type, true, KEEP_BY_CLASS);
    if (symbol_is_anonymous(type)) { /* which has no constructor to do it */
        add(finder, tables->initializers[false], KEEP_BY_CLASS, 0);
        add_initialized_fields(finder, type, false, KEEP_BY_CLASS);
    }
    if (declared_outer_class(type) || type->is_local)
        add(finder, type->owner, KEEP_BY_MEMBER, 0);
}

static void add_anonymous_classes(Finder *finder, const Symbol *method)
{
    const SymbolSlice declared = adjacency_members(finder->program->adjacency, method->owner);

    if (tables_of(method->owner)->local_count == 0)
        return;
    FOR_EACH (type, &declared)
        if ((*type)->scope == method && symbol_is_anonymous(*type))
            add(finder, *type, KEEP_BY_USE, symbol_line(*type));
}

static void add_for_member(Finder *finder, const Symbol *member)
{
    add(finder, member->owner, KEEP_BY_MEMBER, 0);
    add(finder, declared_erasure(member->type), KEEP_BY_USE, symbol_line(member));
    for (uint32_t i = 0; i < member->parameter_count; i++)
        add(finder, declared_erasure(member->parameters[i].type), KEEP_BY_USE, symbol_line(member));
    if (member->kind != SYMBOL_METHOD)
        return;
    if (member->form == METHOD_FORM_CONSTRUCTOR)
        add_initialized_fields(finder, member->owner, false, KEEP_BY_USE);
    add_anonymous_classes(finder, member);
    add_reflection(finder, member);
}

/* Bearing an annotation does not keep its class, but the classes and constants among its values are kept. */
static void add_edges(Finder *finder, const Symbol *symbol)
{
    const EdgeSlice calls = adjacency_calls_from(finder->program->adjacency, symbol);
    const EdgeSlice uses = adjacency_uses_from(finder->program->adjacency, symbol);

    FOR_EACH (call, &calls)
        add(finder, (*call)->to, KEEP_BY_CALL, (*call)->line);
    if (uses.count > 0 && symbol->unit != finder->unit)
        note_contexts(finder, symbol->unit);
    FOR_EACH (use, &uses) {
        if ((*use)->kind == EDGE_FIELD_USE)
            add_field_use(finder, *use);
        else if ((*use)->kind == EDGE_TYPE_USE && !(symbol->details && hierarchy_ancestor(symbol, (*use)->to)))
            add_type_use(finder, *use);
    }
}

Needs needs_find(const Program *program)
{
    const Symbols *symbols = &program->graph->symbols;
    Finder finder = {.program = program, .names = program->graph->names, .constants = constants_find(program)};

    finder.needs.starts = g_new0(uint32_t, symbols->count + 1);
    FOR_EACH (symbol, symbols) {
        if (program_has(*symbol)) {
            ((*symbol)->kind == SYMBOL_TYPE ? add_for_class : add_for_member)(&finder, *symbol);
            add_edges(&finder, *symbol);
        }
        finder.needs.starts[(*symbol)->index + 1] = finder.needs.all.count;
    }
    g_free(finder.constants);
    map_release(&finder.contexts);
    return finder.needs;
}

void needs_release(Needs *needs)
{
    VECTOR_FREE(&needs->all);
    g_free(needs->starts);
}
