#include "cli/mcp/tools.h"

#include "cli/mcp/capture.h"
#include "cli/mcp/page.h"
#include "cli/mcp/parameters.h"
#include "cli/mcp/request.h"

#include <unistd.h>

enum {
    LEAST_BUDGET = 1000,
    USUAL_BUDGET = 12000,
    MOST_BUDGET = 200000,
    MOST_STEPS = 1000,
    MOST_LINES = 100000000,
};

struct Tool {
    const char *name, *title, *description;
    const ToolParameter *parameters;
    RequestFunction *run;
};

const char TOOL_INSTRUCTIONS[] =
    "drafter resolves this project's Objective-C, Swift, Java and Kotlin as a compiler would, with no build. Every "
    "answer reflects the files as they are now. To find or understand code, call explore before searching text or "
    "reading files. Use text search for comments, string literals and other languages. A row marked (guess) was "
    "matched by name alone; calls by reflection or from generated code are not seen.";

#define FIELD(name) offsetof(Request, name)
#define PARAMETER(field, words, ...)                                                \
    {                                                                               \
        .name = #field, .offset = FIELD(field), .description = (words), __VA_ARGS__ \
    }
#define TEXT(field, words) PARAMETER(field, words, .kind = VALUE_TEXT)
#define SWITCH(field, words) PARAMETER(field, words, .kind = VALUE_SWITCH)
#define NUMBER(field, from, to, words) PARAMETER(field, words, .kind = VALUE_NUMBER, .least = (from), .most = (to))
#define CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})

#define BUDGET NUMBER(budget, LEAST_BUDGET, MOST_BUDGET, "The most bytes to answer with. Default 12000.")
#define OFFSET NUMBER(offset, 0, MOST_LINES, "Lines to skip, to go on with an answer that was cut.")
#define MATCH TEXT(match, "Keep only the symbols whose qualified names match this regular expression.")
#define HIDE TEXT(hide, "Leave out the symbols whose qualified names match this regular expression.")
#define LEVELS CHOICES("method", "type", "file", "folder", "module")

static const ToolParameter EXPLORE_PARAMETERS[] = {
    TEXT(query,
         "Names, plain words, or both: `Store.save`, `-[Store save:]`, `Store.m:120`, `Store.swift`, "
         "`Sources/Login`, `didTapSend Socket.write`, `refresh the access token`. Leave it out for the overview."),
    BUDGET,
    {0},
};

static const ToolParameter ASK_PARAMETERS[] = {
    {"question", FIELD(question), "Which to answer.", .is_required = true,
     CHOICES("callers", "callees", "uses", "path", "supertypes", "subtypes", "deps", "why", "unused", "cycles",
             "modules", "layers", "events", "screens", "diff", "affected")},
    TEXT(symbol, "`save`, `Store.save`, `Store.save(_:to:)`, `-[Store save:]` or `Store.m:120`; or a file, folder, "
                 "module or package. `*` stands for any part of a name."),
    TEXT(to, "path: where the chain ends. deps: the part that is used."),
    NUMBER(depth, 0, MOST_STEPS, "callers, callees, uses, supertypes, subtypes: levels to follow; 0 for all."),
    {"access", FIELD(access), "uses: only these.", CHOICES("reads", "writes")},
    TEXT(base, "A git revision. diff and affected compare with it (default HEAD); others keep only what is new since."),
    TEXT(runner, "affected: give the arguments that run those tests, for `xcodebuild`, `swift` or `gradle`."),
    {"level", FIELD(level), "cycles, layers: between what.", LEVELS},
    SWITCH(members, "unused: fields and enum cases too."),
    SWITCH(public_api, "unused, why: public code counts as used."),
    SWITCH(exact, "Leave out guesses."),
    MATCH,
    HIDE,
    OFFSET,
    BUDGET,
    {0},
};

static const ToolParameter DIAGRAM_PARAMETERS[] = {
    {"graph", FIELD(graph), "Calls, inheritance, both, or dependencies.", .is_required = true,
     CHOICES("call", "inherit", "both", "deps")},
    {"focus", FIELD(symbol), "A symbol, file or folder to draw with its neighbours.", .kind = VALUE_TEXT},
    NUMBER(up, 0, MOST_STEPS, "Steps from the focus to callers and supertypes."),
    NUMBER(down, 0, MOST_STEPS, "Steps from the focus to callees and subtypes."),
    {"level", FIELD(level), "What a box stands for.", LEVELS},
    {"format", FIELD(format), "Default mermaid.", CHOICES("mermaid", "plantuml", "dot", "text")},
    SWITCH(members, "List members in class boxes."),
    MATCH,
    HIDE,
    OFFSET,
    BUDGET,
    {0},
};

static const Tool TOOLS[] = {
    {"explore", "Explore code",
     "Start here for any question about this project's Objective-C, Swift, Java or Kotlin. Finds the declarations that "
     "best fit names or plain words, and gives in one answer their numbered source, their callers with each calling "
     "line, callees, reads and writes, overrides, subtypes, and events such as notifications, all with file:line. Name "
     "two symbols to get the chain of calls between them. A file or folder gives its outline, and no query an overview "
     "of the project. A path is written whole once, and then by its file name.",
     EXPLORE_PARAMETERS, request_explore},
    {"ask", "Ask one question",
     "One complete list, where explore gives only the start. About `symbol`: callers, callees, uses (who reads, writes "
     "or names it), supertypes, subtypes (also a method's overrides), path (the shortest chain of calls to `to`), deps "
     "(where a file, folder or module uses other parts), why (what keeps it alive). About the project: unused (dead "
     "code), cycles, modules, layers (breaches of drafter.ini), events (notifications and the like), screens. About "
     "changes since `base`: diff (in types, methods and calls), affected (the tests to run).",
     ASK_PARAMETERS, request_ask},
    {"diagram", "Draw a diagram",
     "A call graph, class diagram or dependency diagram, as Mermaid or other text to show to a person or put in a "
     "document. Give `focus` for one symbol's neighbourhood; without it, the whole project is summarized.",
     DIAGRAM_PARAMETERS, request_diagram},
};

json_t *tools_describe(void)
{
    json_t *list = json_array();

    for (const Tool *tool = TOOLS; tool < TOOLS + COUNT_OF(TOOLS); tool++)
        json_array_append_new(list, json_pack("{ss ss ss so s{sb sb}}", "name", tool->name, "title", tool->title,
                                              "description", tool->description, "inputSchema",
                                              parameters_describe(tool->parameters), "annotations", "readOnlyHint",
                                              true, "openWorldHint", false));
    return list;
}

const Tool *tools_find(const char *name)
{
    for (const Tool *tool = TOOLS; tool < TOOLS + COUNT_OF(TOOLS); tool++)
        if (strcmp(tool->name, name) == 0)
            return tool;
    return NULL;
}

/* Sets `gaps` once the project is loaded, and leaves room for them. */
static Status run(const Tool *tool, Session *session, Request request, char **gaps)
{
    const Status status = session_refresh(session);

    if (status != STATUS_OK)
        return status;
    *gaps = session_describe_gaps(session);
    request.budget -= (int)page_room_for_notes(*gaps, (size_t)request.budget);
    return tool->run(session, &request);
}

char *tools_call(const Tool *tool, Session *session, json_t *arguments, bool *has_failed)
{
    Request request = {.depth = OPTION_UNSET, .up = OPTION_UNSET, .down = OPTION_UNSET, .budget = USUAL_BUDGET};
    Capture *results = capture_start(STDOUT_FILENO);
    Capture *messages = capture_start(STDERR_FILENO);
    g_autofree char *gaps = NULL;
    Status status = parameters_read(tool->parameters, arguments, &request);

    if (status == STATUS_OK)
        status = run(tool, session, request, &gaps);
    g_autofree char *said = capture_finish(messages);
    g_autofree char *result = capture_finish(results);
    g_autofree char *notes = g_strconcat(said, gaps, NULL);

    *has_failed = status != STATUS_OK;
    if (*has_failed)
        return page_make(said, 0, gaps ? gaps : "", (size_t)request.budget);
    return page_make(result, (size_t)request.offset, notes, (size_t)request.budget);
}
