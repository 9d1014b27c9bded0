#pragma once

#include "client/desktop/app/context.hpp"
#include "client/desktop/ui/text_edit.hpp"

// Small screens over another one. Each closes itself, and then calls what the user chose.

namespace redoubt {

struct DialogAnswer {
    std::string label;
    std::function<void()> action; ///< May be empty.
};

/// The first answer has the focus, and Escape gives the last.
void openDialog(AppContext& context, std::string heading, std::string text,
                std::vector<DialogAnswer> answers = {{"OK"}});

struct TextQuestion {
    std::string heading;
    std::string text;
    TextEdit answer;
    std::function<void(const std::string&)> accept;
    std::function<void()> cancel; ///< May be empty.
};
void openPrompt(AppContext& context, TextQuestion question);

/// For typing with a pad. `text` must belong to the screen below.
void openPadKeyboard(AppContext& context, TextEdit& text, std::function<void()> done);

} // namespace redoubt
