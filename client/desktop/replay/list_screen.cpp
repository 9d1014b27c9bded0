#include "client/desktop/app/dialogs.hpp"
#include "client/desktop/draw/looks.hpp"
#include "client/desktop/draw/scoreboard.hpp"
#include "client/desktop/draw/terrain_painter.hpp"
#include "client/desktop/replay/replay_screens.hpp"
#include "client/desktop/store/recent_matches.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "platform/files.hpp"

#include <fmt/core.h>

#include <utility>

namespace redoubt {
namespace {

struct Entry {
    std::filesystem::path file;
    bool read{}; ///< Files are read when their rows first show.
    std::optional<ReplaySummary> summary;

    const std::optional<ReplaySummary>& summarised() {
        if (std::exchange(read, true)) return summary;
        try {
            summary = summaryOf(file);
        } catch (const FileError&) {
            summary.reset(); // Picking it tells why.
        }
        return summary;
    }
};

void drawRow(Canvas& canvas, Rect row, Entry& entry) {
    const auto& summary = entry.summarised();
    if (!summary) {
        canvas.icon(spriteNamed("icon-warning"), row.cutLeft(12).cutLeft(9), palette::warning);
        canvas.label(entry.file.filename().string(), row, {palette::disabled});
        return;
    }
    canvas.label(summary->recorded, row.cutLeft(70), {palette::dim});
    canvas.label(clockText(summary->length), row.cutRight(36), {palette::dim, 1, Align::Right});
    if (!isTemporary(entry.file)) canvas.label("★", row.cutLeft(10), {palette::gold});
    canvas.label(summary->last.status.levelName, row);
}

void drawDetails(Canvas& canvas, Rect area, const Scene& scene) {
    constexpr int mostPlayers = 4;
    paintPlan(canvas, area.cutTop(78), scene.terrain);
    area.cutTop(4);
    canvas.label(titleOf(scene.status.mode), area.cutTop(lineHeight), {palette::gold, 1, Align::Centre});
    const bool settled = scene.status.phase >= MatchPhase::Ending;
    canvas.label(settled ? outcomeText(scene) : "Unfinished", area.cutTop(lineHeight),
                 {.align = Align::Centre});
    area.cutTop(4);

    const auto players = rankedPlayers(scene);
    for (const ScenePlayer* player :
         std::span{players}.first(std::min<std::size_t>(players.size(), mostPlayers))) {
        Rect row = area.cutTop(lineHeight).inset(2, 0);
        const std::string score = std::to_string(player->score);
        canvas.label(score, row.cutRight(canvas.measure(score) + 4), {palette::dim, 1, Align::Right});
        canvas.label(player->name, row, {colourOf(*player, scene.status.mode)});
    }
}

class ListScreen : public Screen {
public:
    explicit ListScreen(AppContext& context) : Screen(context) {
        for (const auto& file : replaysIn(replayFolder(context.folders))) entries_.push_back({file});
    }

    std::string title() const override { return "Replays"; }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas();
        Rect list = drawPage(canvas, title(), {376, 228});
        Rect side = list.cutRight(120);
        list.cutRight(8);
        addList(ui, list, place_,
                {.count = static_cast<int>(entries_.size()),
                 .draw = [&](int index, Rect row) { drawRow(canvas, row, entries_[index]); },
                 .pick =
                     [this](int index) {
                         attempt("Cannot play it", [&] { openReplay(context(), entries_[index].file); });
                     },
                 .whenEmpty = "No replays yet. Every match that you play or watch is recorded here."});

        Entry* entry = entries_.empty() ? nullptr : &entries_[place_.selected];
        ui.hint((entry != nullptr ? entry->file : replayFolder(context().folders)).string());
        const Rect last = cutLastRow(side);
        const Rect actions = cutLastRow(side);
        if (entry != nullptr && entry->summarised()) drawDetails(canvas, side, entry->summary->last);

        addButton(ui, columnOf(actions, 0, 2),
                  {.label = "Keep", .enabled = entry != nullptr && isTemporary(entry->file)}, [this, entry] {
                      attempt("Cannot keep it", [&] { entry->file = keepReplay(entry->file); });
                  });
        ui.hint("New matches push out the oldest replays, but never one that you keep");
        addButton(ui, columnOf(actions, 1, 2), {.label = "Delete", .enabled = entry != nullptr},
                  [this] { askToDelete(place_.selected); });
        addButton(ui, last, {"Back"}, [this] { back(); });
    }

private:
    template <class Action>
    void attempt(const char* heading, Action action) {
        try {
            action();
        } catch (const FileError& error) {
            openDialog(context(), heading, error.what());
        } catch (const std::filesystem::filesystem_error& error) {
            openDialog(context(), heading,
                       fmt::format("{}: {}", error.path1().string(), error.code().message()));
        }
    }

    void askToDelete(int index) {
        const Entry& entry = entries_[index];
        const std::string name = entry.summary ? fmt::format("{}, {}", entry.summary->last.status.levelName,
                                                             entry.summary->recorded)
                                               : entry.file.filename().string();
        const auto remove = [this, index] {
            attempt("Cannot delete it", [&] {
                std::filesystem::remove(entries_[index].file);
                entries_.erase(entries_.begin() + index);
            });
        };
        openDialog(context(), "Delete this replay?", name, {{"Delete", remove}, {"Cancel"}});
    }

    std::vector<Entry> entries_;
    ListPlace place_;
};

} // namespace

void openReplayList(AppContext& context) {
    context.open<ListScreen>();
}

} // namespace redoubt
