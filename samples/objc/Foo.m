#import "Foo.h"
#import "NSString+Words.h"
#import "WordIndex.h"

static NSComparisonResult HigherFirst(double left, double right)
{
    if (left == right)
        return NSOrderedSame;
    return left > right ? NSOrderedAscending : NSOrderedDescending;
}

@interface Foo ()
@property (nonatomic, strong) id<NoteSource> source;
@property (nonatomic, strong) WordIndex *index;
@end

@implementation Foo

- (instancetype)initWithSource:(id<NoteSource>)source
{
    if ((self = [super init])) {
        self.source = source;
        self.resultLimit = 10;
    }
    return self;
}

- (void)printResultsFor:(NSString *)query
{
    for (Note *note in [self search:query])
        puts([[note summary] UTF8String]);
}

- (NSArray<Note *> *)search:(NSString *)query
{
    if (!self.index)
        [self buildIndex];
    NSArray<NSString *> *words = [query searchWords];
    NSArray<Note *> *matches = [self.index notesWithAnyOf:words];
    return [self bestOf:[self rank:matches byWords:words]];
}

- (void)buildIndex
{
    self.index = [[WordIndex alloc] init];
    for (Note *note in [self.source loadNotes])
        [self.index addNote:note];
}

- (NSArray<Note *> *)rank:(NSArray<Note *> *)notes byWords:(NSArray<NSString *> *)words
{
    WordIndex *index = self.index;
    return [notes sortedArrayUsingComparator:^NSComparisonResult(id left, id right) {
        return HigherFirst([index scoreOf:left forWords:words], [index scoreOf:right forWords:words]);
    }];
}

- (NSArray<Note *> *)bestOf:(NSArray<Note *> *)ranked
{
    if (ranked.count <= self.resultLimit)
        return ranked;
    return [ranked subarrayWithRange:NSMakeRange(0, self.resultLimit)];
}

@end
