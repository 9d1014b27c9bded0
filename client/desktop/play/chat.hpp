#pragma once

#include "client/desktop/draw/canvas.hpp"
#include "protocol/wire/messages.hpp"

#include <deque>

namespace redoubt {

/// What has been said lately, in the lower left corner.
class ChatLog {
public:
    void add(ChatLine line);
    void advance(double seconds);

    /// While somebody types, old lines show too.
    void setOpen(bool open) { open_ = open; }

    /// Without `roomy`, only as many lines as fit under a form.
    void draw(Canvas& canvas, bool roomy) const;

private:
    struct Entry {
        ChatLine line;
        double age{};
    };

    std::deque<Entry> entries_; ///< The newest first.
    bool open_{};
};

} // namespace redoubt
