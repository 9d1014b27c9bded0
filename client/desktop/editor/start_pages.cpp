#include "client/desktop/app/dialogs.hpp"
#include "client/desktop/editor/page_parts.hpp"
#include "client/desktop/editor/pages.hpp"
#include "client/desktop/store/own_levels.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "levels/catalog.hpp"
#include "levels/encoding.hpp"
#include "levels/level_file.hpp"
#include "platform/files.hpp"
#include "shared/level/generate.hpp"
#include "shared/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace redoubt {
namespace {

constexpr int longestMessage = 400;

/// A level to start from, or why there is none.
struct Offer {
    std::optional<LevelDocument> document;
    std::string refusal;
};

template <class Make>
Offer offerOf(Make make) {
    try {
        return {make()};
    } catch (const std::runtime_error& error) {
        return {std::nullopt, visibleText(error.what(), longestMessage)};
    }
}

void drawOffer(Canvas& canvas, Rect area, const Offer& offer) {
    if (offer.document) {
        drawLevelPreview(canvas, area, offer.document->level());
        return;
    }
    canvas.panel(area, Panel::Well);
    Rect inside = area.inset(6);
    const Canvas::Clip clip{canvas, inside};
    drawParagraph(canvas, inside, offer.refusal, {palette::warning});
}

enum class Start : std::uint8_t { Empty, Character, Arena };
constexpr std::array startNames{"Empty field", "A character", "An arena"};
constexpr std::array startNotes{
    "Bare ground, with the classic places until you put down your own.",
    "A co-op stage whose bricks draw a character, as the endless stages do.",
    "A generated field for all four versus modes, the same from both teams' ends.",
};

class NewLevelPage : public Screen {
public:
    NewLevelPage(AppContext& context, TakeDocument take) : Screen(context), take_(std::move(take)) {}

    std::string title() const override { return "New level"; }
    Backdrop backdrop() const override { return Backdrop::ScreenBelow; }

    /// A second character replaces the first.
    void update(const Moment& /*moment*/) override {
        const std::string typed = character_.text();
        const std::size_t firstLength = TextEdit{1, typed}.text().size();
        if (firstLength < typed.size()) character_.set(typed.substr(firstLength));
    }

    void draw(Ui& ui) override {
        Rect body = drawPage(ui.canvas(), title(), {360, 170});
        const Rect buttons = cutLastRow(body);
        const Offer offer = offerOf([this] { return LevelDocument{makeLevel()}; });
        drawOffer(ui.canvas(), cutPreview(body), offer);

        const auto start = static_cast<int>(start_);
        addChoice(ui, cutRow(body), "Start from", startNames[start], [this, start](int step) {
            start_ = static_cast<Start>(cycled(start, step, 0, startNames.size() - 1));
        });
        if (start_ == Start::Character) {
            addTextField(ui, cutRow(body), {"Character", "引"}, character_);
            ui.hint("Type or paste any character, and bricks will draw it");
        } else {
            addSideChoice(ui, cutRow(body), "Width", columns_, minArenaBlocks);
            addSideChoice(ui, cutRow(body), "Height", rows_, minArenaBlocks);
        }
        if (start_ != Start::Empty) {
            addChoice(ui, cutRow(body), "Seed", std::to_string(seed_),
                      [this](int step) { seed_ = cycled(seed_, step, 0, 9999); });
            ui.hint("Each seed gives other terrain");
        }
        body.cutTop(6);
        drawParagraph(ui.canvas(), body, startNotes[start], {palette::dim});
        addButton(ui, columnOf(buttons, 0, 2), {.label = "Create", .enabled = offer.document.has_value()},
                  [this] {
                      close();
                      take_(LevelDocument{makeLevel()});
                  });
        addButton(ui, columnOf(buttons, 1, 2), {"Cancel"}, [this] { close(); });
    }

private:
    Level makeLevel() const {
        if (start_ == Start::Empty) return {.terrain = {columns_, rows_}};
        const auto seed = static_cast<std::uint64_t>(seed_);
        if (start_ == Start::Arena)
            return generateArena(
                {.columns = columns_ / tilesPerBlock, .rows = rows_ / tilesPerBlock, .seed = seed});
        const StageFont font;
        return font.stageOf(onlyCharacterOf(character_.text()).value_or(font.characterAt(0, 0)), seed);
    }

    TakeDocument take_;
    Start start_{};
    int columns_ = classicFieldBlocks * tilesPerBlock;
    int rows_ = columns_;
    int seed_{};
    TextEdit character_{2};
};

class LevelBrowser : public Screen {
public:
    LevelBrowser(AppContext& context, TakeDocument take) : Screen(context), take_(std::move(take)) {
        listOwnLevels();
        for (const Mode mode : allOf<Mode>()) {
            for (const std::string& name : builtInLevelNames(mode)) {
                const Entry entry{builtInLevel(name).value().name, {}};
                if (std::ranges::count(entries_, entry) == 0) entries_.push_back(entry);
            }
        }
    }

    std::string title() const override { return "Open a level"; }
    Backdrop backdrop() const override { return Backdrop::ScreenBelow; }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        Rect body = drawPage(canvas, title(), {360, 210});
        Rect foot = cutLastRow(body);
        const Rect preview = cutPreview(body);
        const auto drawRow = [&](int index, Rect row) {
            if (entries_[index].file.empty())
                canvas.label("built in", row.cutRight(40), {.colour = palette::dim, .align = Align::Right});
            canvas.label(entries_[index].name, row);
        };
        addList(ui, body, place_,
                {static_cast<int>(entries_.size()), drawRow, [this](int index) { accept(offerAt(index)); }});
        ui.hint("Your own levels come first. A built-in one opens as a copy");
        if (std::exchange(previewed_, place_.selected) != place_.selected) offer_ = offerAt(place_.selected);
        drawOffer(canvas, preview, offer_);

        const Rect cancel = foot.cutRight(70);
        foot.cutRight(2 * rowGap);
        addTextField(ui, foot, {"", "Or type a file's path, then Enter"}, path_, [this] {
            if (!path_.empty())
                accept(offerOfFile(levelPathFor(path_.text(), ownLevelsFolder(context().folders))));
        });
        addButton(ui, cancel, {"Cancel"}, [this] { close(); });
    }

private:
    struct Entry {
        std::string name;
        std::filesystem::path file; ///< Empty for a built-in level.

        bool operator==(const Entry&) const = default;
    };

    void listOwnLevels() {
        try {
            for (const std::filesystem::path& file : ownLevelFiles(context().folders)) {
                entries_.push_back({visibleText(file.filename().string(), longestMessage), file});
            }
        } catch (const std::runtime_error& error) {
            reportFileProblem(context(), error);
        }
    }

    static Offer offerOfFile(const std::filesystem::path& file) {
        return offerOf([&] {
            if (!std::filesystem::is_regular_file(file))
                throw FileError{fmt::format("There is no file {}", file.string())};
            return LevelDocument{file};
        });
    }

    Offer offerAt(int index) const {
        const Entry& entry = entries_[index];
        return entry.file.empty() ? Offer{LevelDocument{builtInLevel(entry.name).value()}}
                                  : offerOfFile(entry.file);
    }

    void accept(const Offer& offer) {
        if (!offer.document) {
            openDialog(context(), "Not opened", offer.refusal);
            return;
        }
        close();
        take_(*offer.document);
    }

    TakeDocument take_;
    std::vector<Entry> entries_;
    ListPlace place_;
    int previewed_ = -1;
    Offer offer_;
    TextEdit path_{longestMessage};
};

} // namespace

void openNewLevelPage(AppContext& context, TakeDocument take) {
    context.open<NewLevelPage>(std::move(take));
}

void openLevelBrowser(AppContext& context, TakeDocument take) {
    context.open<LevelBrowser>(std::move(take));
}

} // namespace redoubt
