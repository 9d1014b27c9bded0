#pragma once

#include "client/desktop/app/screen_stack.hpp"
#include "client/desktop/sound/speaker.hpp"
#include "client/desktop/store/preferences.hpp"
#include "platform/user_folders.hpp"

#include <exception>
#include <functional>
#include <set>

namespace redoubt {

/// What only a real window knows.
struct WindowServices {
    std::function<std::string(Key)> keyLabel; ///< By the current layout.
    std::function<std::string()> clipboard;
};

struct Ending {
    int exitCode{};
    std::string error; ///< For stderr.
};

/// What the screens share.
struct AppContext {
    UserFolders folders;
    WindowServices window;
    Preferences preferences; ///< Saved soon after any change.
    std::string givenName;   ///< From the command line, for this run only.
    bool usingPad{};         ///< The last press was on a pad, so prompts should name its buttons.
    Speaker speaker;
    std::vector<std::string> notices; ///< Add one to show it for a few seconds over any screen.
    std::optional<Ending> ending;     ///< Set it to end the program.
    std::set<std::string> reportedProblems;
    ScreenStack screens;

    /// Pushes `Kind(context, arguments...)`.
    template <class Kind, class... Arguments>
    void open(Arguments&&... arguments) {
        screens.push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
    }

    /// Ends the program, unless a screen objects.
    void askToQuit() {
        if (screens.mayQuit()) ending = Ending{};
    }

    /// Of the one or two who play at this machine.
    std::vector<std::string> playerNames() const;
    /// The key or button for a prompt, such as "Tab".
    std::string labelOf(Action action, int player = 0) const;
};

/// Tells the user, on the screen and on stderr, once a run.
void reportFileProblem(AppContext& context, const std::exception& problem);

} // namespace redoubt
