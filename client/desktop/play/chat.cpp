#include "client/desktop/play/chat.hpp"

#include "client/desktop/play/parts.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "shared/text.hpp"

#include <algorithm>
#include <ranges>

namespace redoubt {
namespace {

constexpr std::size_t linesKept = 12;
constexpr int mostRows = 6;
constexpr double shownFor = 8;
constexpr int chatWidth = 260;

Rect entryRowOn(const Canvas& canvas) {
    return canvas.bounds().inset(4, 2).cutBottom(rowHeight).cutLeft(chatWidth);
}

std::string speakerOf(const ChatLine& line) {
    if (line.from.empty()) return {};
    return line.from + (line.teamOnly ? " (team):" : ":");
}

void drawChatRow(Canvas& canvas, Rect row, const std::string& text, const ChatLine& line) {
    Pixel at{row.x + 3, row.y};
    canvas.fill(row.cutLeft(canvas.measure(text) + 6), palette::black.faded(0.55F));
    const std::string speaker = speakerOf(line);
    const bool first = !speaker.empty() && text.starts_with(speaker);
    if (first)
        at.x += canvas.text(speaker, at, {line.team == Team::None ? palette::gold : colourOf(line.team)});
    canvas.text(text.substr(first ? speaker.size() : 0), at,
                {speaker.empty() ? palette::dim : palette::text});
}

class ChatEntry : public GamePart {
public:
    ChatEntry(AppContext& context, Game& game, bool teamOnly) : GamePart(context, game), teamOnly_(teamOnly) {
        game.chat.setOpen(true);
    }
    ~ChatEntry() override { game().chat.setOpen(false); }

    std::string title() const override { return "Chat"; }
    Backdrop backdrop() const override { return Backdrop::ScreenBelowAsItIs; }

    bool handle(const InputEvent& event) override {
        if (menuCommandOf(event) != MenuCommand::Next) return false;
        teamOnly_ = !teamOnly_;
        return true;
    }

    void draw(Ui& ui) override {
        Rect row = entryRowOn(ui.canvas());
        const Rect audience = row.cutLeft(36);
        ui.canvas().panel(audience, Panel::Button);
        ui.canvas().label(teamOnly_ ? "Team" : "All", audience,
                          {.colour = palette::gold, .align = Align::Centre});
        addTextField(ui, row, {"", "Enter sends · Tab: all or team"}, text_, [this] {
            const std::string text = visibleText(text_.text(), maxChat);
            if (!text.empty()) game().send(Say{text, teamOnly_});
            close();
        });
    }

private:
    TextEdit text_{maxChat};
    bool teamOnly_;
};

} // namespace

void ChatLog::add(ChatLine line) {
    entries_.push_front({std::move(line)});
    if (entries_.size() > linesKept) entries_.pop_back();
}

void ChatLog::advance(double seconds) {
    for (Entry& entry : entries_) entry.age += seconds;
}

void ChatLog::draw(Canvas& canvas, bool roomy) const {
    const Rect entryRow = entryRowOn(canvas);
    Rect room{entryRow.x, 0, chatWidth, entryRow.y - 1};
    const int rowsUnderForm = 1 + (canvas.bounds().height - leastCanvas.y) / (2 * lineHeight);
    const int rowsInCorner = std::min(roomy ? mostRows : rowsUnderForm, mostRows);
    int rowsLeft = open_ ? static_cast<int>(linesKept) : rowsInCorner;
    for (const Entry& entry : entries_) {
        if (rowsLeft <= 0 || (!open_ && entry.age > shownFor)) return;
        const std::string speaker = speakerOf(entry.line);
        const auto rows =
            canvas.wrap(speaker.empty() ? entry.line.text : speaker + " " + entry.line.text, chatWidth - 6);
        for (const std::string& text : std::views::reverse(rows))
            drawChatRow(canvas, room.cutBottom(lineHeight), text, entry.line);
        rowsLeft -= static_cast<int>(rows.size());
    }
}

void openChatEntry(AppContext& context, Game& game, bool teamOnly) {
    context.open<ChatEntry>(game, teamOnly);
}

} // namespace redoubt
