// The class and protocol trees of UIKit, with the members that code most often calls or overrides.

typedef struct _UIEdgeInsets { CGFloat top, left, bottom, right; } UIEdgeInsets;

@interface UIResponder : NSObject
@property UIResponder *nextResponder;
@property BOOL canBecomeFirstResponder;
- (BOOL)becomeFirstResponder;
- (BOOL)resignFirstResponder;
- (void)touchesBegan:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event;
- (void)touchesMoved:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event;
- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event;
- (void)touchesCancelled:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event;
@end

@interface UIApplication : UIResponder
@property (class) UIApplication *sharedApplication;
@property id<UIApplicationDelegate> delegate;
@property UIWindow *keyWindow;
@property NSArray<UIWindow *> *windows;
@end

@protocol UIApplicationDelegate <NSObject>
@optional
@property UIWindow *window;
- (BOOL)application:(UIApplication *)application willFinishLaunchingWithOptions:(NSDictionary *)options;
- (BOOL)application:(UIApplication *)application didFinishLaunchingWithOptions:(NSDictionary *)options;
- (BOOL)application:(UIApplication *)application openURL:(NSURL *)url options:(NSDictionary *)options;
- (void)application:(UIApplication *)application didRegisterForRemoteNotificationsWithDeviceToken:(NSData *)token;
- (void)applicationDidBecomeActive:(UIApplication *)application;
- (void)applicationWillResignActive:(UIApplication *)application;
- (void)applicationDidEnterBackground:(UIApplication *)application;
- (void)applicationWillEnterForeground:(UIApplication *)application;
- (void)applicationWillTerminate:(UIApplication *)application;
- (void)applicationDidReceiveMemoryWarning:(UIApplication *)application;
@end

@interface UIScene : UIResponder @end
@interface UIWindowScene : UIScene @end

@protocol UISceneDelegate <NSObject>
@optional
- (void)scene:(UIScene *)scene willConnectToSession:(UISceneSession *)session
    options:(UISceneConnectionOptions *)options;
- (void)sceneDidDisconnect:(UIScene *)scene;
- (void)sceneDidBecomeActive:(UIScene *)scene;
- (void)sceneWillResignActive:(UIScene *)scene;
- (void)sceneWillEnterForeground:(UIScene *)scene;
- (void)sceneDidEnterBackground:(UIScene *)scene;
@end

@protocol UIWindowSceneDelegate <UISceneDelegate> @end

@interface UIView : UIResponder <NSCoding>
@property CGRect frame;
@property CGRect bounds;
@property CGPoint center;
@property CGFloat alpha;
@property NSInteger tag;
@property (getter=isHidden) BOOL hidden;
@property UIView *superview;
@property NSArray<UIView *> *subviews;
@property UIWindow *window;
@property CALayer *layer;
@property UIColor *backgroundColor;
@property UIColor *tintColor;
@property UITraitCollection *traitCollection;
@property NSArray<NSLayoutConstraint *> *constraints;
@property CGSize intrinsicContentSize;
+ (instancetype)appearance;
+ (void)animateWithDuration:(NSTimeInterval)seconds animations:(void (^)(void))animations;
+ (void)animateWithDuration:(NSTimeInterval)seconds animations:(void (^)(void))animations
    completion:(void (^)(BOOL finished))completion;
- (instancetype)initWithFrame:(CGRect)frame;
- (void)addSubview:(UIView *)view;
- (void)bringSubviewToFront:(UIView *)view;
- (void)willMoveToSuperview:(UIView *)view;
- (void)addGestureRecognizer:(UIGestureRecognizer *)recognizer;
- (void)removeFromSuperview;
- (void)didMoveToSuperview;
- (void)didMoveToWindow;
- (void)layoutSubviews;
- (void)layoutIfNeeded;
- (void)setNeedsLayout;
- (void)setNeedsDisplay;
- (void)updateConstraints;
- (void)sizeToFit;
- (void)tintColorDidChange;
- (void)drawRect:(CGRect)rect;
- (CGSize)sizeThatFits:(CGSize)size;
- (UIView *)viewWithTag:(NSInteger)tag;
- (UIView *)hitTest:(CGPoint)point withEvent:(UIEvent *)event;
@end

@interface UIWindow : UIView
@property UIViewController *rootViewController;
- (void)makeKeyAndVisible;
@end

@interface UILabel : UIView
@property NSString *text;
@property NSAttributedString *attributedText;
@property UIFont *font;
@property UIColor *textColor;
@end

@interface UIImageView : UIView
@property UIImage *image;
@property UIImage *highlightedImage;
- (instancetype)initWithImage:(UIImage *)image;
- (void)startAnimating;
- (void)stopAnimating;
@end

@interface UIActivityIndicatorView : UIView
- (void)startAnimating;
- (void)stopAnimating;
@end

@interface UIStackView : UIView
@property NSArray<UIView *> *arrangedSubviews;
- (void)addArrangedSubview:(UIView *)view;
@end

@interface UIAlertView : UIView @end
@interface UICollectionReusableView : UIView @end
@interface UINavigationBar : UIView @end
@interface UIPickerView : UIView @end
@interface UIProgressView : UIView @end
@interface UISearchBar : UIView @end
@interface UITabBar : UIView @end
@interface UITableViewHeaderFooterView : UIView @end
@interface UIToolbar : UIView @end
@interface UIVisualEffectView : UIView @end
@interface UIWebView : UIView @end

@interface UIControl : UIView
@property (getter=isEnabled) BOOL enabled;
@property (getter=isSelected) BOOL selected;
@property (getter=isHighlighted) BOOL highlighted;
- (void)addTarget:(id)target action:(SEL)action forControlEvents:(NSUInteger)events;
- (void)removeTarget:(id)target action:(SEL)action forControlEvents:(NSUInteger)events;
@end

@interface UIButton : UIControl
@property UILabel *titleLabel;
@property UIImageView *imageView;
+ (instancetype)buttonWithType:(NSInteger)type;
- (void)setTitle:(NSString *)value forState:(NSUInteger)state;
- (void)setImage:(UIImage *)value forState:(NSUInteger)state;
- (void)setBackgroundImage:(UIImage *)value forState:(NSUInteger)state;
@end

@interface UITextField : UIControl
@property NSString *text;
@property NSString *placeholder;
@property id<UITextFieldDelegate> delegate;
@end

@protocol UITextFieldDelegate <NSObject>
@optional
- (BOOL)textFieldShouldBeginEditing:(UITextField *)field;
- (BOOL)textFieldShouldEndEditing:(UITextField *)field;
- (BOOL)textFieldShouldClear:(UITextField *)field;
- (BOOL)textFieldShouldReturn:(UITextField *)field;
- (void)textFieldDidBeginEditing:(UITextField *)field;
- (void)textFieldDidEndEditing:(UITextField *)field;
- (BOOL)textField:(UITextField *)field shouldChangeCharactersInRange:(NSRange)range replacementString:(NSString *)text;
@end

@interface UIDatePicker : UIControl @end
@interface UIPageControl : UIControl @end
@interface UIRefreshControl : UIControl @end
@interface UISegmentedControl : UIControl @end
@interface UISlider : UIControl @end
@interface UIStepper : UIControl @end
@interface UISwitch : UIControl @end

@interface UIScrollView : UIView
@property CGPoint contentOffset;
@property CGSize contentSize;
@property id<UIScrollViewDelegate> delegate;
@property UIRefreshControl *refreshControl;
@end

@protocol UIScrollViewDelegate <NSObject>
@optional
- (void)scrollViewDidScroll:(UIScrollView *)view;
- (void)scrollViewDidZoom:(UIScrollView *)view;
- (void)scrollViewWillBeginDragging:(UIScrollView *)view;
- (void)scrollViewDidEndDecelerating:(UIScrollView *)view;
- (void)scrollViewDidEndDragging:(UIScrollView *)view willDecelerate:(BOOL)decelerate;
- (UIView *)viewForZoomingInScrollView:(UIScrollView *)view;
@end

@interface UITextView : UIScrollView
@property NSString *text;
@property NSAttributedString *attributedText;
@property UIFont *font;
@property id<UITextViewDelegate> delegate;
@end

@protocol UITextViewDelegate <UIScrollViewDelegate>
@optional
- (void)textViewDidBeginEditing:(UITextView *)view;
- (void)textViewDidEndEditing:(UITextView *)view;
- (void)textViewDidChange:(UITextView *)view;
@end

@interface NSIndexPath (UIKitAdditions)
@property NSInteger section;
@property NSInteger row;
@property NSInteger item;
+ (instancetype)indexPathForRow:(NSInteger)index inSection:(NSInteger)section;
+ (instancetype)indexPathForItem:(NSInteger)index inSection:(NSInteger)section;
@end

@interface UITableView : UIScrollView
@property id<UITableViewDataSource> dataSource;
@property id<UITableViewDelegate> delegate;
@property UIView *tableHeaderView;
@property UIView *tableFooterView;
@property NSIndexPath *indexPathForSelectedRow;
@property NSArray<UITableViewCell *> *visibleCells;
- (void)reloadData;
- (__kindof UITableViewCell *)cellForRowAtIndexPath:(NSIndexPath *)path;
- (__kindof UITableViewCell *)dequeueReusableCellWithIdentifier:(NSString *)identifier;
- (__kindof UITableViewCell *)dequeueReusableCellWithIdentifier:(NSString *)identifier forIndexPath:(NSIndexPath *)path;
@end

@interface UITableViewCell : UIView
@property UILabel *textLabel;
@property UILabel *detailTextLabel;
@property UIImageView *imageView;
@property UIView *contentView;
@property UIView *accessoryView;
@property UIView *backgroundView;
- (instancetype)initWithStyle:(NSInteger)style reuseIdentifier:(NSString *)identifier;
- (void)prepareForReuse;
- (void)setSelected:(BOOL)value animated:(BOOL)animated;
- (void)setHighlighted:(BOOL)value animated:(BOOL)animated;
@end

@protocol UITableViewDataSource <NSObject>
- (NSInteger)tableView:(UITableView *)view numberOfRowsInSection:(NSInteger)section;
- (UITableViewCell *)tableView:(UITableView *)view cellForRowAtIndexPath:(NSIndexPath *)path;
@optional
- (NSInteger)numberOfSectionsInTableView:(UITableView *)view;
- (NSString *)tableView:(UITableView *)view titleForHeaderInSection:(NSInteger)section;
- (NSString *)tableView:(UITableView *)view titleForFooterInSection:(NSInteger)section;
- (BOOL)tableView:(UITableView *)view canEditRowAtIndexPath:(NSIndexPath *)path;
- (BOOL)tableView:(UITableView *)view canMoveRowAtIndexPath:(NSIndexPath *)path;
- (void)tableView:(UITableView *)view commitEditingStyle:(NSInteger)style forRowAtIndexPath:(NSIndexPath *)path;
@end

@protocol UITableViewDelegate <UIScrollViewDelegate>
@optional
- (void)tableView:(UITableView *)view didSelectRowAtIndexPath:(NSIndexPath *)path;
- (void)tableView:(UITableView *)view didDeselectRowAtIndexPath:(NSIndexPath *)path;
- (void)tableView:(UITableView *)view willDisplayCell:(UITableViewCell *)cell forRowAtIndexPath:(NSIndexPath *)path;
- (CGFloat)tableView:(UITableView *)view heightForRowAtIndexPath:(NSIndexPath *)path;
- (CGFloat)tableView:(UITableView *)view heightForHeaderInSection:(NSInteger)section;
- (CGFloat)tableView:(UITableView *)view heightForFooterInSection:(NSInteger)section;
- (UIView *)tableView:(UITableView *)view viewForHeaderInSection:(NSInteger)section;
- (UIView *)tableView:(UITableView *)view viewForFooterInSection:(NSInteger)section;
@end

@interface UICollectionView : UIScrollView
@property id<UICollectionViewDataSource> dataSource;
@property id<UICollectionViewDelegate> delegate;
@property UICollectionViewLayout *collectionViewLayout;
- (void)reloadData;
- (__kindof UICollectionViewCell *)cellForItemAtIndexPath:(NSIndexPath *)path;
- (__kindof UICollectionViewCell *)dequeueReusableCellWithReuseIdentifier:(NSString *)identifier
    forIndexPath:(NSIndexPath *)path;
@end

@interface UICollectionViewCell : UICollectionReusableView
@property UIView *contentView;
- (void)prepareForReuse;
@end

@interface UICollectionViewLayout : NSObject <NSCoding>
@property UICollectionView *collectionView;
@property CGSize collectionViewContentSize;
- (void)prepareLayout;
- (void)invalidateLayout;
- (NSArray *)layoutAttributesForElementsInRect:(CGRect)rect;
@end

@interface UICollectionViewFlowLayout : UICollectionViewLayout @end

@protocol UICollectionViewDataSource <NSObject>
- (NSInteger)collectionView:(UICollectionView *)view numberOfItemsInSection:(NSInteger)section;
- (UICollectionViewCell *)collectionView:(UICollectionView *)view cellForItemAtIndexPath:(NSIndexPath *)path;
@optional
- (NSInteger)numberOfSectionsInCollectionView:(UICollectionView *)view;
@end

@protocol UICollectionViewDelegate <UIScrollViewDelegate>
@optional
- (void)collectionView:(UICollectionView *)view didSelectItemAtIndexPath:(NSIndexPath *)path;
- (void)collectionView:(UICollectionView *)view didDeselectItemAtIndexPath:(NSIndexPath *)path;
@end

@protocol UICollectionViewDelegateFlowLayout <UICollectionViewDelegate>
@optional
- (CGSize)collectionView:(UICollectionView *)view layout:(UICollectionViewLayout *)layout
    sizeForItemAtIndexPath:(NSIndexPath *)path;
@end

@interface UIViewController : UIResponder <NSCoding>
@property UIView *view;
@property NSString *title;
@property UINavigationItem *navigationItem;
@property UINavigationController *navigationController;
@property UITabBarController *tabBarController;
@property UIStoryboard *storyboard;
@property NSArray<UIViewController *> *childViewControllers;
@property UIViewController *parentViewController;
@property UIViewController *presentedViewController;
@property UIViewController *presentingViewController;
- (instancetype)initWithNibName:(NSString *)name bundle:(NSBundle *)bundle;
- (void)loadView;
- (void)viewDidLoad;
- (void)viewWillLayoutSubviews;
- (void)viewDidLayoutSubviews;
- (void)didReceiveMemoryWarning;
- (void)viewWillAppear:(BOOL)animated;
- (void)viewWillDisappear:(BOOL)animated;
- (void)viewDidAppear:(BOOL)animated;
- (void)viewDidDisappear:(BOOL)animated;
- (void)prepareForSegue:(UIStoryboardSegue *)segue sender:(id)sender;
- (void)addChildViewController:(UIViewController *)child;
- (void)presentViewController:(UIViewController *)controller animated:(BOOL)animated
    completion:(void (^)(void))completion;
- (void)dismissViewControllerAnimated:(BOOL)animated completion:(void (^)(void))completion;
@end

@interface UINavigationController : UIViewController
@property UINavigationBar *navigationBar;
@property NSArray<UIViewController *> *viewControllers;
@property UIViewController *topViewController;
@property UIViewController *visibleViewController;
- (instancetype)initWithRootViewController:(UIViewController *)root;
- (void)pushViewController:(UIViewController *)controller animated:(BOOL)animated;
- (UIViewController *)popViewControllerAnimated:(BOOL)animated;
@end

@interface UITabBarController : UIViewController
@property UITabBar *tabBar;
@property NSArray<UIViewController *> *viewControllers;
@property UIViewController *selectedViewController;
@end

@interface UITableViewController : UIViewController <UITableViewDelegate, UITableViewDataSource>
@property UITableView *tableView;
@property UIRefreshControl *refreshControl;
@end

@interface UICollectionViewController : UIViewController <UICollectionViewDelegate, UICollectionViewDataSource>
@property UICollectionView *collectionView;
@end

@interface UIAlertController : UIViewController
+ (instancetype)alertControllerWithTitle:(NSString *)title message:(NSString *)message preferredStyle:(NSInteger)style;
- (void)addAction:(UIAlertAction *)action;
@end

@interface UIAlertAction : NSObject <NSCopying>
+ (instancetype)actionWithTitle:(NSString *)title style:(NSInteger)style
    handler:(void (^)(UIAlertAction *action))handler;
@end

@interface UIActivityViewController : UIViewController @end
@interface UIPageViewController : UIViewController @end
@interface UISearchController : UIViewController @end
@interface UISplitViewController : UIViewController @end
@interface UIImagePickerController : UINavigationController @end

@interface UINavigationItem : NSObject <NSCoding>
@property NSString *title;
@property UIBarButtonItem *leftBarButtonItem;
@property UIBarButtonItem *rightBarButtonItem;
@end

@interface UIStoryboard : NSObject
+ (UIStoryboard *)storyboardWithName:(NSString *)name bundle:(NSBundle *)bundle;
- (__kindof UIViewController *)instantiateViewControllerWithIdentifier:(NSString *)identifier;
@end

@interface UIStoryboardSegue : NSObject
@property NSString *identifier;
@property __kindof UIViewController *sourceViewController;
@property __kindof UIViewController *destinationViewController;
@end

@interface UIGestureRecognizer : NSObject
@property UIView *view;
@property NSInteger state;
- (instancetype)initWithTarget:(id)target action:(SEL)action;
@end

@interface UILongPressGestureRecognizer : UIGestureRecognizer @end
@interface UIPanGestureRecognizer : UIGestureRecognizer @end
@interface UIPinchGestureRecognizer : UIGestureRecognizer @end
@interface UIRotationGestureRecognizer : UIGestureRecognizer @end
@interface UISwipeGestureRecognizer : UIGestureRecognizer @end
@interface UITapGestureRecognizer : UIGestureRecognizer @end

@protocol UIGestureRecognizerDelegate <NSObject>
@optional
- (BOOL)gestureRecognizerShouldBegin:(UIGestureRecognizer *)recognizer;
- (BOOL)gestureRecognizer:(UIGestureRecognizer *)recognizer shouldReceiveTouch:(UITouch *)touch;
- (BOOL)gestureRecognizer:(UIGestureRecognizer *)recognizer
    shouldRecognizeSimultaneouslyWithGestureRecognizer:(UIGestureRecognizer *)other;
@end

@interface UIImage : NSObject <NSSecureCoding>
@property CGSize size;
@property CGFloat scale;
@property NSArray<UIImage *> *images;
+ (UIImage *)imageNamed:(NSString *)name;
+ (UIImage *)imageWithContentsOfFile:(NSString *)path;
+ (UIImage *)imageWithData:(NSData *)data;
+ (UIImage *)imageWithData:(NSData *)data scale:(CGFloat)scale;
- (UIImage *)imageWithRenderingMode:(NSInteger)mode;
@end

@interface UIColor : NSObject <NSCopying, NSSecureCoding>
@property (class) UIColor *blackColor;
@property (class) UIColor *whiteColor;
@property (class) UIColor *grayColor;
@property (class) UIColor *lightGrayColor;
@property (class) UIColor *darkGrayColor;
@property (class) UIColor *redColor;
@property (class) UIColor *greenColor;
@property (class) UIColor *blueColor;
@property (class) UIColor *clearColor;
+ (UIColor *)colorWithWhite:(CGFloat)white alpha:(CGFloat)alpha;
+ (UIColor *)colorWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha;
- (UIColor *)colorWithAlphaComponent:(CGFloat)alpha;
@end

@interface UIFont : NSObject <NSCopying, NSSecureCoding>
+ (UIFont *)systemFontOfSize:(CGFloat)size;
+ (UIFont *)boldSystemFontOfSize:(CGFloat)size;
+ (UIFont *)fontWithName:(NSString *)name size:(CGFloat)size;
@end

@interface UIScreen : NSObject
@property (class) UIScreen *mainScreen;
@property CGRect bounds;
@property CGFloat scale;
@end

@interface UIDevice : NSObject
@property (class) UIDevice *currentDevice;
@property NSString *name;
@property NSString *model;
@property NSString *systemName;
@property NSString *systemVersion;
@end

@interface UIBarItem : NSObject @end
@interface UIBezierPath : NSObject @end
@interface UIEvent : NSObject @end
@interface UINib : NSObject @end
@interface UIPasteboard : NSObject @end
@interface UISceneConnectionOptions : NSObject @end
@interface UISceneSession : NSObject @end
@interface UITouch : NSObject @end
@interface UITraitCollection : NSObject @end
@interface UIBarButtonItem : UIBarItem @end
@interface UITabBarItem : UIBarItem @end
