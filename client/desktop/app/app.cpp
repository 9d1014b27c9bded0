#include "client/desktop/app/app.hpp"

#include "client/desktop/app/dialogs.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <utility>

namespace redoubt {
namespace {

constexpr auto noticeTime = std::chrono::seconds{7};
constexpr auto saveAfter = std::chrono::milliseconds{400};
constexpr double longestStep = 0.25;

void drawBanner(Canvas& canvas, Rect& room, std::string_view text, Colour colour) {
    const int width = std::min(canvas.measure(text), room.width - 40);
    const int height = lineHeight * static_cast<int>(canvas.wrap(text, width).size());
    Rect box = room.cutTop(height + 12).centred({width, height});
    canvas.panel(box.inset(-8, -4));
    drawParagraph(canvas, box, text, {.colour = colour, .align = Align::Centre});
}

} // namespace

App::App(UserFolders folders, WindowServices window, Instant now)
    : menuMatch_(now.time_since_epoch().count()), now_(now), lastInput_(now) {
    context_.folders = std::move(folders);
    context_.window = std::move(window);
    try {
        triedToSave_ = saved_ = context_.preferences = loadPreferences(context_.folders);
    } catch (const FileError& error) {
        reportFileProblem(context_, error);
    }
}

App::~App() {
    savePreferencesIfChanged();
}

void App::resize(Pixel windowSize) {
    windowSize_ = windowSize;
    widgetsStale_ = true;
}

void App::setFocused(bool focused) {
    focused_ = focused;
    context_.speaker.setMuted(!focused);
    if (focused) lastInput_ = now_;
    if (!focused) releaseInput();
}

void App::releaseInput() const {
    if (Screen* screen = context_.screens.top()) screen->interrupt();
}

void App::handle(InputEvent event) {
    const bool isPad = std::holds_alternative<PadEvent>(event);
    // Pads report to every window.
    if (!focused_ && (isPad || std::holds_alternative<KeyEvent>(event))) return;
    if (focused_) lastInput_ = now_;
    if (isFreshPress(event)) context_.usingPad = isPad;
    // The key that opens the chat must not be typed into it.
    if (std::exchange(keyChangedScreen_, false) && std::holds_alternative<TextEvent>(event)) return;

    if (settleScreens() || widgetsStale_) draw();
    if (auto* pointer = std::get_if<PointerEvent>(&event)) pointer->at = canvas_.toLogical(pointer->onScreen);
    if (auto* wheel = std::get_if<WheelEvent>(&event)) wheel->at = canvas_.toLogical(wheel->onScreen);
    if (Screen* screen = context_.screens.top()) handleOnScreen(*screen, event);
    keyChangedScreen_ = settleScreens() && keyPressIn(event) != nullptr;

    const auto* pointer = std::get_if<PointerEvent>(&event);
    widgetsStale_ = widgetsStale_ || pointer == nullptr || pointer->action != PointerAction::Move;
}

void App::handleOnScreen(Screen& screen, const InputEvent& event) {
    if (screen.handle(event)) return;
    const Widget* widget = ui_.focused();
    if (widget != nullptr && widget->text != nullptr && type(*widget->text, event)) return;
    if (handleEverywhere(event)) return;

    if (const auto command = menuCommandOf(event, ui_.hasTextField())) obey(screen, *command);
    if (const auto* wheel = std::get_if<WheelEvent>(&event)) ui_.scroll(*wheel);
    if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
        if (const auto cue = ui_.point(*pointer)) context_.speaker.play(*cue);
    }
}

bool App::handleEverywhere(const InputEvent& event) {
    const auto bound = context_.preferences.bindings.actionOf(event);
    if (!bound || !bound->down || bound->action != Action::FullScreen || menuCommandOf(event)) return false;
    context_.preferences.fullScreen = !context_.preferences.fullScreen;
    return true;
}

bool App::type(TextEdit& text, const InputEvent& event) {
    if (const auto* typed = std::get_if<TextEvent>(&event)) {
        text.insert(typed->character);
        return true;
    }
    if (const KeyEvent* key = keyPressIn(event)) {
        const bool pastes = (key->control && key->letter == 'v') || (key->shift && key->key == Key::Insert);
        if (pastes) text.insert(context_.window.clipboard());
        return pastes || text.press(*key) || (key->letter != 0 && !key->control);
    }
    if (!std::holds_alternative<PadEvent>(event) || menuCommandOf(event) != MenuCommand::Accept) return false;
    openPadKeyboard(context_, text, [command = ui_.focused()->command] { command(MenuCommand::Accept); });
    return true;
}

void App::obey(Screen& screen, MenuCommand command) {
    if (command == MenuCommand::Back) {
        context_.speaker.play(Cue::Back);
        screen.back();
    } else if (const auto cue = ui_.obey(command)) {
        context_.speaker.play(*cue);
    }
}

void App::askToQuit() {
    context_.askToQuit();
    settleScreens();
}

void App::update(Instant now) {
    const double seconds = std::min(toSeconds(now - now_), longestStep);
    now_ = now;
    settleScreens();
    Moment moment{now, seconds, focused_, idle()};
    for (const auto& screen : context_.screens.screens()) {
        moment.onTop = screen.get() == context_.screens.top();
        screen->update(moment);
    }
    settleScreens();
    widgetsStale_ = true;
    if (context_.screens.top() == nullptr) return;

    const bool botsShow = context_.screens.screens()[lowestVisible()]->backdrop() == Backdrop::MenuMatch;
    if (botsShow && moment.attended()) menuMatch_.advance(seconds);
    if (!context_.notices.empty() && !noticeSince_) noticeSince_ = now;
    if (noticeSince_ && now - *noticeSince_ >= noticeTime) {
        context_.notices.erase(context_.notices.begin());
        noticeSince_.reset();
    }
    context_.speaker.setVolume(context_.preferences.volume);
    if (now - lastInput_ >= saveAfter) savePreferencesIfChanged();
}

bool App::settleScreens() {
    const bool changed = context_.screens.settle();
    if (changed) {
        ui_.begin(nullptr);
        widgetsStale_ = true;
    }
    if (context_.screens.top() == nullptr && !context_.ending) context_.ending = Ending{};
    return changed;
}

const Canvas& App::draw() {
    settleScreens();
    drawScreens();
    if (ui_.settleFocus()) drawScreens();
    drawNotes();
    widgetsStale_ = false;
    return canvas_;
}

std::size_t App::lowestVisible() const {
    const auto screens = context_.screens.screens();
    std::size_t index = screens.size() - 1;
    const auto seesThrough = [](Backdrop backdrop) {
        return backdrop == Backdrop::ScreenBelow || backdrop == Backdrop::ScreenBelowAsItIs;
    };
    while (index > 0 && seesThrough(screens[index]->backdrop())) --index;
    return index;
}

void App::drawScreens() {
    canvas_.begin(windowSize_, context_.preferences.scale);
    if (context_.screens.top() == nullptr) return;
    for (const auto& screen : context_.screens.screens().subspan(lowestVisible())) {
        if (screen->backdrop() == Backdrop::MenuMatch) menuMatch_.draw(canvas_);
        if (screen->backdrop() == Backdrop::ScreenBelow) canvas_.fill(canvas_.bounds(), palette::shade);
        ui_.begin(screen.get() == context_.screens.top() ? &screen->focus : nullptr);
        screen->draw(ui_);
    }
}

void App::drawNotes() {
    Rect room = canvas_.bounds();
    if (const Widget* widget = ui_.focused(); widget != nullptr && !widget->hint.empty()) {
        const Rect foot = room.cutBottom(lineHeight + 2);
        canvas_.fill(foot, palette::black);
        canvas_.label(widget->hint, foot.inset(4, 0), {.colour = palette::dim, .align = Align::Centre});
    }
    if (!focused_)
        drawBanner(canvas_, room, "Controls are off: click this window to go on", palette::warning);
    if (!context_.notices.empty()) drawBanner(canvas_, room, context_.notices.front(), palette::text);
}

std::string App::title() const {
    const std::string screen = context_.screens.top() == nullptr ? "" : context_.screens.top()->title();
    return screen.empty() ? "Redoubt" : screen + " - Redoubt";
}

void App::savePreferencesIfChanged() {
    if (context_.preferences == triedToSave_) return;
    triedToSave_ = context_.preferences;
    try {
        savePreferences(context_.folders, triedToSave_, saved_);
        saved_ = triedToSave_;
    } catch (const FileError& error) {
        reportFileProblem(context_, error);
    }
}

} // namespace redoubt
