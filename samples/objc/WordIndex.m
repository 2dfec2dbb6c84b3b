#import "WordIndex.h"

@interface WordIndex ()
@property (nonatomic, strong) NSMutableDictionary<NSString *, NSMutableSet<Note *> *> *notesByWord;
@end

@implementation WordIndex

- (instancetype)init
{
    if ((self = [super init]))
        self.notesByWord = [NSMutableDictionary dictionary];
    return self;
}

- (void)addNote:(Note *)note
{
    for (NSString *word in [note words])
        [[self notesWith:word] addObject:note];
}

- (NSArray<Note *> *)notesWithAnyOf:(NSArray<NSString *> *)words
{
    NSMutableSet<Note *> *found = [NSMutableSet set];
    for (NSString *word in words)
        [found unionSet:[self notesWith:word]];
    return [found allObjects];
}

- (double)scoreOf:(Note *)note forWords:(NSArray<NSString *> *)words
{
    // A word that few notes use says more about each of them.
    double score = 0;
    for (NSString *word in words)
        score += [note frequencyOf:word] / (1 + [[self notesWith:word] count]);
    return score;
}

- (NSMutableSet<Note *> *)notesWith:(NSString *)word
{
    if (![self.notesByWord objectForKey:word])
        [self.notesByWord setObject:[NSMutableSet set] forKey:word];
    return [self.notesByWord objectForKey:word];
}

@end
