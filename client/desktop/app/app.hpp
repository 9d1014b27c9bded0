#pragma once

#include "client/desktop/app/context.hpp"
#include "client/desktop/app/menu_match.hpp"
#include "client/desktop/ui/ui.hpp"

namespace redoubt {

inline constexpr auto idleAfter = std::chrono::seconds{60};

/// The client without its window: events and time go in, and a canvas comes out.
class App {
public:
    /// Loads the preferences. It has no screen until one is pushed.
    App(UserFolders folders, WindowServices window, Instant now);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    AppContext& context() { return context_; }

    void resize(Pixel windowSize);
    void setFocused(bool focused);
    /// Lets go of whatever is held, whose release may never be reported.
    void releaseInput() const;
    /// Fills in the logical place of a pointer.
    void handle(InputEvent event);
    /// The user closes the window. A screen may object.
    void askToQuit();

    void update(Instant now);
    const Canvas& draw();

    const Ui& ui() const { return ui_; }
    std::string title() const;
    bool focused() const { return focused_; }
    bool idle() const { return now_ - lastInput_ >= idleAfter; }

private:
    bool handleEverywhere(const InputEvent& event);
    void handleOnScreen(Screen& screen, const InputEvent& event);
    bool type(TextEdit& text, const InputEvent& event);
    void obey(Screen& screen, MenuCommand command);
    bool settleScreens();
    std::size_t lowestVisible() const;
    void drawScreens();
    void drawNotes();
    void savePreferencesIfChanged();

    Canvas canvas_;
    Ui ui_{canvas_};
    MenuMatch menuMatch_;
    Pixel windowSize_ = leastCanvas * 2;
    Instant now_;
    Instant lastInput_;
    std::optional<Instant> noticeSince_;
    bool focused_ = true;
    bool widgetsStale_ = true;
    bool keyChangedScreen_{};
    Preferences saved_;
    Preferences triedToSave_;
    AppContext context_;
};

} // namespace redoubt
