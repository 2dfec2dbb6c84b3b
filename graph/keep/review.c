#include "graph/keep/review.h"

static void count_element(Tally *tally, const Element *element)
{
    if (!element->is_generated)
        *(element->owner ? &tally->members : &tally->classes) += 1;
}

static Tally count_held_alone(const Keep *keep, const Rule *rule)
{
    g_autofree ShrinkMark *without = shrink(&keep->shrinking, rule);
    Tally tally = {0};

    FOR_EACH (class, &keep->shrinking.program.classes) {
        if (element_stays(keep->marks, *class) && !element_stays(without, *class))
            count_element(&tally, *class);
        FOR_EACH (member, &(*class)->members)
            if (element_stays(keep->marks, *member) && !element_stays(without, *member))
                count_element(&tally, *member);
    }
    return tally;
}

static uint32_t allowances(const Match *match)
{
    return match->rule->modifiers & RULE_ALLOWS_ALL;
}

/* `selector` tells, by the index of an element, whether it is of `match`. Of two equal rules the first covers. */
static bool covers(const Match *other, const Match *match, const Match *const *selector)
{
    uint32_t shared = 0;

    if (other == match || !rule_keeps(other->rule) || other->elements.count < match->elements.count ||
        allowances(other) & ~allowances(match))
        return false;
    if (other > match && other->elements.count == match->elements.count && allowances(other) == allowances(match))
        return false;
    FOR_EACH (element, &other->elements)
        shared += selector[(*element)->index] == match;
    return shared == match->elements.count;
}

static const Rule *find_cover(const Keep *keep, const Match *match, const Match **selector)
{
    FOR_EACH (element, &match->elements)
        selector[(*element)->index] = match;
    FOR_EACH (other, &keep->shrinking.matches)
        if (covers(other, match, selector))
            return other->rule;
    return NULL;
}

static bool is_imported(const Graph *graph, const char *package)
{
    FOR_EACH (unit, &graph->units) {
        if ((*unit)->role != ROLE_INPUT || (*unit)->language != LANGUAGE_JAVA || !(*unit)->root)
            continue;
        FOR_CHILDREN (node, (*unit)->root) {
            const char *path = node->kind == NODE_IMPORT ? names_text(graph->names, node->name) : "";
            const size_t length = strlen(package) - 1;
            if (strncmp(path, package, length) == 0 && (path[length] == '.' || path[length] == '\0'))
                return true;
        }
    }
    return false;
}

/* Whether the pattern lies in a package that the code imports but does not declare. */
static bool names_library(const Program *program, const char *pattern)
{
    const char *dot = g_strrstr_len(pattern, (gssize)strcspn(pattern, "*?<!"), ".");

    if (!dot)
        return false;
    g_autofree char *package = g_strndup(pattern, (gsize)(dot - pattern) + 1);
    const uint32_t first = program_first_class(program, package);
    if (first < program->classes.count && g_str_has_prefix(program->classes.items[first]->name, package))
        return false;
    return is_imported(program->graph, package);
}

static bool is_outside(const Program *program, const Match *match)
{
    const ClassSpecification *failed = match->condition_held ? &match->rule->target : match->rule->condition;

    FOR_EACH (name, &failed->names)
        if (names_library(program, *name))
            return true;
    return program->classes.count == 0;
}

static bool is_exact(PatternList names)
{
    return names.count == 1 && pattern_is_literal(names.items[0]);
}

static void find_stale_members(Review *review)
{
    const ClassSpecification *target = &review->match->rule->target;

    for (uint32_t i = 0; i < target->members.count && is_exact(target->names); i++)
        if (!review->match->member_matched[i] && is_exact(target->members.items[i].names))
            VECTOR_PUSH(&review->stale_members, &target->members.items[i]);
}

static Review review_match(const Keep *keep, const Match *match, const Match **selector)
{
    Review review = {.match = match};

    if (match->elements.count == 0) {
        review.verdict = is_outside(&keep->shrinking.program, match) ? VERDICT_OUTSIDE : VERDICT_NO_MATCH;
        return review;
    }
    FOR_EACH (element, &match->elements)
        count_element(&review.selected, *element);
    find_stale_members(&review);
    review.cover = find_cover(keep, match, selector);
    if (review.cover)
        review.verdict = VERDICT_COVERED;
    else if (match_holds(match))
        review.held_alone = count_held_alone(keep, match->rule);
    return review;
}

Reviews reviews_make(const Keep *keep)
{
    g_autofree const Match **selector = g_new0(const Match *, keep->shrinking.program.element_count);
    Reviews reviews = {0};

    FOR_EACH (match, &keep->shrinking.matches)
        if (rule_keeps(match->rule))
            VECTOR_PUSH(&reviews, review_match(keep, match, selector));
    return reviews;
}

void reviews_release(Reviews *reviews)
{
    FOR_EACH (review, reviews)
        VECTOR_FREE(&review->stale_members);
    VECTOR_FREE(reviews);
}

bool review_is_finding(const Review *review)
{
    return review->match->rule->place.disk_path &&
           (review->verdict >= VERDICT_NO_MATCH || review->stale_members.count > 0);
}
