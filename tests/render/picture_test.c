#include "render/graphviz/cgraph.h"
#include "render/graphviz/plan.h"
#include "render/picture.h"
#include "tests/support/program.h"
#include "tests/support/timeout.h"
#include "tests/support/views.h"

#include <criterion/criterion.h>

TestSuite(picture, .timeout = TEST_TIMEOUT_SECONDS);

static const char *svg_of(View *view)
{
    Sink sink = {0};
    const bool succeeded = picture_render(&sink, view, "svg");
    g_autofree char *text = sink_take(&sink);

    cr_assert(succeeded, "%s", text);
    return view_text(view, "%s", text);
}

Test(picture, paints_the_title_of_a_frame_after_all_arrows)
{
    g_autoptr(View) view = view_new();
    ViewNode *caller = view_node(view, "caller", "caller", SHAPE_METHOD);
    ViewNode *callee = view_node(view, "callee", "callee", SHAPE_METHOD);

    caller->group = callee->group = view_group(view, "Title", "Title");
    view_edge(view, caller, callee, ARROW_CALL, 0);
    view_edge(view, callee, caller, ARROW_CALL, 0);

    const char *title = strstr(svg_of(view), ">Title</text>");
    cr_assert_not_null(title);
    EXPECT_LACKS(title, "<path");
}

static void collect_attributes(GMarkupParseContext *context, const char *element, const char **names,
                               const char **values, void *texts, GError **error)
{
    (void)context, (void)element, (void)error;
    for (size_t i = 0; names[i]; i++)
        g_string_append_printf(texts, "%s=%s\n", names[i], values[i]);
}

static void collect_text(GMarkupParseContext *context, const char *text, gsize length, void *texts, GError **error)
{
    (void)context, (void)error;
    g_string_append_printf(texts, "text=%.*s\n", (int)length, text);
}

/* A line `name=value` for each attribute and each text of the view's SVG, which must be well formed. */
static const char *read_svg(View *view)
{
    static const GMarkupParser parser = {.start_element = collect_attributes, .text = collect_text};
    g_autoptr(GString) texts = g_string_new(NULL);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, texts, NULL);
    g_autoptr(GError) error = NULL;

    cr_assert(g_markup_parse_context_parse(context, svg_of(view), -1, &error), "%s", error->message);
    return view_text(view, "%s", texts->str);
}

Test(picture, shows_awkward_names_as_they_are_in_nodes_tables_and_tooltips)
{
    static const char *const names[] = {"Map<K,V>", "a\\Nb\\", "&amp;&x", "\"q\"", "[x]{y}|z", "保存:", "]"};
    g_autoptr(View) view = view_new();

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ViewEdge *edge = views_join(view, view_text(view, "plain%s", names[i]), view_text(view, "cell%s", names[i]), 0);
        edge->to->group = view_group(view, names[i], view_text(view, "group%s", names[i]));
        edge->from->place = edge->to->place = "A.m:7";
    }
    const char *svg = read_svg(view);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        EXPECT_CONTAINS(svg, view_text(view, "text=plain%s\n", names[i]));
        EXPECT_CONTAINS(svg, view_text(view, "text=cell%s\n", names[i]));
        EXPECT_CONTAINS(svg, view_text(view, "text=group%s\n", names[i]));
        EXPECT_CONTAINS(svg, view_text(view, "title=plain%s (A.m:7)\n", names[i]));
        EXPECT_CONTAINS(svg, view_text(view, "title=cell%s (A.m:7)\n", names[i]));
    }
}

typedef enum {
    CHAIN,
    FAN,
    PAIRS,
    COMB,
} Figure;

static View *view_of(Figure figure, uint32_t count, ViewArrow arrow)
{
    View *view = view_new();

    for (uint32_t i = 0; i < count; i++) {
        const char *name = view_text(view, "Node%u", i);
        const char *other = view_text(view, figure == CHAIN ? "Node%u" : "Other%u", figure == FAN ? 0 : i + 1);
        views_join(view, name, other, arrow);
        if (figure == COMB)
            views_join(view, other, "Root", arrow);
    }
    return view;
}

Test(picture, is_never_a_ribbon)
{
    static const struct {
        const char *why;
        Figure figure;
        uint32_t count;
        ViewArrow arrow;
        double max_ratio;
    } cases[] = {
        {"nothing", PAIRS, 0, ARROW_CALL, 2},
        {"a long chain", CHAIN, 80, ARROW_CALL, 10},
        {"many subclasses", FAN, 300, ARROW_EXTENDS, 3},
        {"many small trees", PAIRS, 150, ARROW_EXTENDS, 2},
        {"one wide tree", COMB, 200, ARROW_EXTENDS, 10},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(View) view = view_of(cases[i].figure, cases[i].count, cases[i].arrow);
        const char *svg = read_svg(view);
        const double width = g_ascii_strtod(strstr(svg, "width=") + strlen("width="), NULL);
        const double height = g_ascii_strtod(strstr(svg, "height=") + strlen("height="), NULL);
        cr_expect_leq(MAX(width, height) / MIN(width, height), cases[i].max_ratio, "%s: %g x %g", cases[i].why, width,
                      height);
    }
}

Test(picture, draws_the_arrows_of_like_nodes_once)
{
    g_autoptr(View) view = view_of(FAN, 20, ARROW_EXTENDS);

    views_join(view, "Node7", "Protocol", ARROW_IMPLEMENTS);
    Plan plan = plan_make(view, PLAN_COMPACT);
    cr_expect_eq(plan_block(&plan, view_find(view, "Node0"))->nodes.count, 19);
    cr_expect_eq(plan_block(&plan, view_find(view, "Node7"))->kind, BLOCK_NODE);
    cr_expect_eq(plan.edges.count, 3);
    plan_release(&plan);
}

Test(picture, names_the_groups_whose_frames_it_drops)
{
    static const struct {
        uint32_t count;
        bool is_frameless;
    } cases[] = {{10, false}, {80, true}};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(View) view = view_of(CHAIN, cases[i].count, ARROW_CALL);
        FOR_EACH (node, &view->nodes) {
            const char *name = view_text(view, "Group%u", (*node)->index % 3);
            (*node)->group = view_group(view, name, name);
        }
        const char *svg = read_svg(view);
        cr_expect_eq(strstr(svg, "class=cluster") == NULL, cases[i].is_frameless);
        EXPECT_CONTAINS(svg, "text=Group2\n");
    }
}

Test(picture, breaks_a_circle_at_its_lightest_edge)
{
    g_autoptr(View) view = view_new();
    static const char *const names[] = {"Utility", "App", "Model"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        view_node(view, names[i], names[i], SHAPE_FOLDER);
    const ViewEdge *stray = views_join(view, "Utility", "App", ARROW_USE);
    views_join(view, "App", "Model", ARROW_USE)->count = 40;
    views_join(view, "Model", "Utility", ARROW_USE)->count = 30;

    Plan plan = plan_make(view, PLAN_COMPACT);
    FOR_EACH (edge, &view->edges)
        cr_expect_eq(plan_reverses(&plan, *edge), *edge == stray, "from %s", (*edge)->from->name);
    plan_release(&plan);
}

Test(picture, writes_dot_that_graphviz_reads_back)
{
    g_autoptr(View) view = view_new();
    ViewEdge *edge = views_join(view, "say \"hi\" \\", "plain", ARROW_CALL);
    Sink sink = {0};

    edge->to->group = view_group(view, "G", "<G>");
    picture_write_dot(&sink, view);
    g_autofree char *text = sink_take(&sink);
    Agraph_t *graph = agmemread(text);

    cr_assert_not_null(graph, "%s", text);
    cr_expect_eq(agnedges(graph), 1);
    cr_expect_str_eq(agget(agnode(graph, "n0", false), "label"), "say \"hi\" \\\\");
    cr_expect_eq(agnnodes(agfstsubg(graph)), 1);
    EXPECT_CONTAINS(agget(agfstsubg(graph), "label"), "<b>&lt;G&gt;</b>");
    agclose(graph);
}

static GBytes *bytes_of(const View *view, const char *format)
{
    Sink sink = {0};

    if (strcmp(format, "dot") == 0)
        picture_write_dot(&sink, view);
    else
        cr_assert(picture_render(&sink, view, format));
    GBytes *bytes = g_bytes_new(sink.bytes, sink.length);
    sink_release(&sink);
    return bytes;
}

/* Frees small blocks in a scattered order, so that the next ones come from other addresses. */
static void shuffle_heap(void)
{
    void *blocks[997];

    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        blocks[i] = g_malloc(16 + i % 5 * 16);
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        g_free(blocks[i * 389 % COUNT_OF(blocks)]);
}

Test(picture, has_the_same_bytes_whatever_the_heap_and_holds_no_date)
{
    static const char *const formats[] = {"dot", "svg", "png", "pdf"};
    g_autoptr(View) view = view_of(CHAIN, 23, ARROW_CALL);

    FOR_EACH (node, &view->nodes) {
        const char *name = view_text(view, "Group%u", (*node)->index * 5 % 12);
        (*node)->group = view_group(view, name, name);
    }
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        g_autoptr(GBytes) first = bytes_of(view, formats[i]);
        shuffle_heap();
        g_usleep(strcmp(formats[i], "pdf") == 0 ? G_USEC_PER_SEC : 0);
        g_autoptr(GBytes) second = bytes_of(view, formats[i]);
        cr_expect(g_bytes_equal(first, second), "%s differs", formats[i]);
    }
}

Test(picture, says_why_it_failed)
{
    g_autoptr(View) view = view_of(CHAIN, 1, ARROW_CALL);
    Sink sink = {0};

    cr_expect_not(picture_render(&sink, view, "papyrus"));
    g_autofree char *reason = sink_take(&sink);
    EXPECT_CONTAINS(reason, "papyrus");
}
