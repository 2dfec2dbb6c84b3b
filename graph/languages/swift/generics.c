/* What is known of a Swift generic: its bounds, and the requirements of the declarations around the code. */
#include "graph/languages/swift/swift.h"
#include "graph/link/members.h"

/* Requirements may refer to one another without end. */
enum {
    MAX_DEPTH = 5
};

/* Gathers what the requirements say of one generic. */
typedef struct {
    Resolver *resolver;
    const Type *subject;
    const Type *same; /* a type that it equals */
    Bounds bounds;
    unsigned depth;
} Facts;

static Facts facts_about(Resolver *resolver, const Type *subject, unsigned depth);

static void add_bound(Facts *facts, const Type *bound)
{
    if (type_is(bound, TYPE_COMPOSED))
        for (uint32_t i = 0; i < bound->count; i++)
            add_bound(facts, bound->parts[i]);
    if (!type_symbol(bound) || facts->bounds.count == COUNT_OF(facts->bounds.items))
        return;
    FOR_EACH (known, &facts->bounds)
        if ((*known)->symbol == bound->symbol)
            return;
    facts->bounds.items[facts->bounds.count++] = bound;
}

/* Each protocol has a Self of its own, but inside one declaration they are all the same. */
static bool is_same_generic(const Type *left, const Type *right)
{
    if (type_is(left, TYPE_VARIABLE) && type_is(right, TYPE_VARIABLE) && left->symbol->kind == SYMBOL_TYPE)
        return right->symbol->kind == SYMBOL_TYPE;
    if (type_is(left, TYPE_DEPENDENT) && type_is(right, TYPE_DEPENDENT))
        return left->name == right->name && is_same_generic(left->parts[0], right->parts[0]);
    return type_equal(left, right);
}

static void note_same(Facts *facts, const Type *other)
{
    if (other && !is_same_generic(other, facts->subject) &&
        (!facts->same || (swift_is_abstract(facts->same) && !swift_is_abstract(other))))
        facts->same = other;
}

/* Of two generics that are equal, the shorter stands for both. */
static bool stands_for(const Type *type, const Type *other, bool is_written_right)
{
    return !swift_is_abstract(type) || type->size < other->size || (type->size == other->size && is_written_right);
}

static void add_constraints(Facts *facts, const Symbol *declaration, const Type *self)
{
    const Env *env = &facts->resolver->env;
    const Bindings bindings = {.self = self};

    if (!declaration->constraints)
        return;
    FOR_EACH (constraint, declaration->constraints) {
        const Type *subject = substitute(env, constraint->subject, &bindings);
        const Type *bound = substitute(env, constraint->bound, &bindings);
        const bool is_left = is_same_generic(subject, facts->subject);

        if (!subject || !bound)
            continue;
        if (is_left && !constraint->is_same_type)
            add_bound(facts, bound);
        else if (is_left && stands_for(bound, subject, true))
            note_same(facts, bound);
        else if (constraint->is_same_type && is_same_generic(bound, facts->subject) &&
                 stands_for(subject, bound, false))
            note_same(facts, subject);
    }
}

static const Symbol *enclosing(const Symbol *scope)
{
    return scope->kind == SYMBOL_EXTENSION ? scope->owner : scope->scope;
}

static void add_from_scopes(Facts *facts)
{
    for (const Symbol *scope = facts->resolver->env.scope; scope; scope = enclosing(scope))
        add_constraints(facts, scope, NULL);
}

/* What the protocols of `base` say of their associated type `name`, and of the associated types of that. */
static void add_from_protocols(Facts *facts, const Type *base, Name name, bool is_direct)
{
    const Env *env = &facts->resolver->env;
    const Facts of_base = swift_is_abstract(base) ? facts_about(facts->resolver, base, facts->depth + 1)
                                                  : (Facts){.bounds = {{base}, type_symbol(base) != NULL}};
    const Bindings bindings = {.self = base};

    if (of_base.same && is_direct)
        note_same(facts, substitute_associated(env, of_base.same, name));
    FOR_EACH (bound, &of_base.bounds) {
        const Type *given = is_direct && *bound != base && ((*bound)->count || !symbol_is_interface((*bound)->symbol))
                                ? substitute_associated(env, *bound, name)
                                : NULL;
        if (given && !(given->kind == TYPE_DEPENDENT && given->parts[0] == *bound))
            note_same(facts, given);
        FOR_EACH (ancestor, &tables_of((*bound)->symbol)->ancestors) {
            add_constraints(facts, (*ancestor)->symbol, base);
            FOR_SAME_NAME (member, members_named((*ancestor)->symbol, name)) {
                if (member->kind == SYMBOL_GENERIC)
                    add_constraints(facts, member, base);
                if (member->kind == SYMBOL_GENERIC && is_direct)
                    add_bound(facts, substitute(env, member->type, &bindings));
                else if (member->kind == SYMBOL_ALIAS && is_direct && !member->scope->constraints)
                    note_same(facts, substitute(env, member->type, &bindings));
            }
        }
    }
}

static Facts facts_about(Resolver *resolver, const Type *subject, unsigned depth)
{
    Facts facts = {.resolver = resolver, .subject = subject, .depth = depth};

    if (depth > MAX_DEPTH)
        return facts;
    add_from_scopes(&facts);
    if (subject->kind == TYPE_VARIABLE) {
        add_bound(&facts, subject->symbol->type);
        return facts;
    }
    const Type *base = subject->parts[0];
    add_from_protocols(&facts, base, subject->name, true);
    if (type_is(base, TYPE_DEPENDENT))
        add_from_protocols(&facts, base->parts[0], base->name, false);
    return facts;
}

const Type *swift_reduce(Resolver *resolver, const Type *type)
{
    type = type_unlabeled(type);
    for (unsigned step = 0; swift_is_abstract(type) && step < MAX_DEPTH; step++) {
        const Symbol *base = type->kind == TYPE_DEPENDENT ? type_symbol(type->parts[0]) : NULL;
        if (base && !symbol_is_interface(base)) { /* written before the members that decide it were known */
            type = substitute_associated(&resolver->env, type->parts[0], type->name);
            continue;
        }
        const Type *same = facts_about(resolver, type, 0).same;
        if (!same)
            break;
        type = same;
    }
    return type;
}

/* With `A.Input == Input` in force, a bound on `A.Input` is one on `Input`. */
static void add_from_equals(Facts *facts, const Symbol *declaration)
{
    if (declaration->constraints)
        FOR_EACH (constraint, declaration->constraints)
            if (!constraint->is_same_type && !is_same_generic(constraint->subject, facts->subject) &&
                is_same_generic(swift_reduce(facts->resolver, constraint->subject), facts->subject))
                add_bound(facts, constraint->bound);
}

static Bounds bounds_of_generic(Resolver *resolver, const Type *generic)
{
    Facts facts = facts_about(resolver, generic, 0);

    for (const Symbol *scope = resolver->env.scope; scope; scope = enclosing(scope))
        add_from_equals(&facts, scope);
    return facts.bounds;
}

Bounds swift_bounds_of(Resolver *resolver, const Type *type)
{
    Facts facts;

    type = swift_reduce(resolver, type_is(type, TYPE_LITERAL) ? swift_stored_type(resolver, type) : type);
    if (swift_is_abstract(type))
        return bounds_of_generic(resolver, type);
    facts.bounds.count = 0;
    add_bound(&facts, type);
    return facts.bounds;
}

/* No type is its own associated type unless a requirement in force says so, and that would have been reduced. */
static bool differ(const Type *subject, const Type *bound)
{
    if (type_is(subject, TYPE_NAMED) && bound && !swift_is_abstract(bound))
        return type_symbol(bound) != subject->symbol;
    return (type_is(subject, TYPE_DEPENDENT) && is_same_generic(subject->parts[0], bound)) ||
           (type_is(bound, TYPE_DEPENDENT) && is_same_generic(bound->parts[0], subject));
}

static uint32_t constraint_cost(Resolver *resolver, const Constraint *constraint, Bindings *bindings)
{
    const Type *subject = substitute(&resolver->env, constraint->subject, bindings);

    if (!subject && constraint->is_same_type)
        return swift_fit(resolver, substitute(&resolver->env, constraint->bound, bindings), constraint->subject,
                         bindings) < COST_IMPOSSIBLE
                   ? 0
                   : COST_IMPOSSIBLE;
    if (!subject) /* a call may yet decide its own generics, but not those of its receiver */
        return type_is(constraint->subject, TYPE_VARIABLE) && constraint->subject->symbol->scope &&
                       constraint->subject->symbol->scope->kind == SYMBOL_TYPE
                   ? COST_UNLIKELY
                   : 0;
    if (!constraint->is_same_type)
        return swift_fit(resolver, subject, constraint->bound, bindings) < COST_IMPOSSIBLE ? 0 : COST_IMPOSSIBLE;
    /* `.plain` is looked up on a protocol, in an extension that says which type it then is. */
    if (subject->kind == TYPE_NAMED && subject == bindings->self && symbol_is_interface(subject->symbol))
        return 0;
    const uint32_t cost = swift_fit(resolver, subject, constraint->bound, bindings);
    const Type *bound = swift_reduce(resolver, substitute(&resolver->env, constraint->bound, bindings));
    subject = swift_reduce(resolver, subject);
    return cost >= COST_IMPOSSIBLE || differ(subject, bound) ? COST_IMPOSSIBLE : swift_relabeling_cost(subject, bound);
}

static uint32_t constraints_cost(Resolver *resolver, const Symbol *declaration, Bindings *bindings)
{
    const Constraints *constraints = declaration ? declaration->constraints : NULL;
    uint32_t cost = 0;

    for (uint32_t i = 0; constraints && i < constraints->count && cost < COST_IMPOSSIBLE; i++)
        cost += constraint_cost(resolver, &constraints->items[i], bindings);
    return cost;
}

uint32_t swift_requirements_cost(Resolver *resolver, const Symbol *member, Bindings *bindings)
{
    for (uint32_t i = 0; i < member->generic_count; i++) {
        const Symbol *generic = member->generics[i];
        const Binding *binding = bindings_find(bindings, generic);
        if (binding && generic->type && swift_fit(resolver, binding->type, generic->type, bindings) >= COST_IMPOSSIBLE)
            return COST_IMPOSSIBLE;
    }
    const bool is_extended = member->scope && member->scope->kind == SYMBOL_EXTENSION;
    /* The generics of an undeclared type are not known, and so neither is whether they meet a requirement. */
    const Symbol *extension = is_extended && member->owner && member->owner->unit ? member->scope : NULL;
    const uint32_t cost = constraints_cost(resolver, member, bindings);
    return cost < COST_IMPOSSIBLE ? cost + constraints_cost(resolver, extension, bindings) : cost;
}
