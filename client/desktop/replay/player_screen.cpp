#include "client/desktop/draw/looks.hpp"
#include "client/desktop/draw/match_view.hpp"
#include "client/desktop/replay/controls.hpp"
#include "client/desktop/replay/replay_screens.hpp"
#include "client/desktop/replay/timeline.hpp"
#include "client/desktop/ui/widgets.hpp"

#include <fmt/core.h>

namespace redoubt {
namespace {

using Control = ReplayControl;

/// Keys and pads work it as they would a video player; its widgets are for the mouse.
class PlayerScreen : public Screen {
public:
    PlayerScreen(AppContext& context, const std::filesystem::path& file) : Screen(context), playback_(file) {
        const Soundness soundness = playback_.replay().soundness();
        if (soundness != Soundness::Whole) {
            context.notices.push_back(
                fmt::format("{} {}. It plays as far as it is sound.", file.filename().string(),
                            soundness == Soundness::Damaged ? "is damaged" : "was cut short"));
        }
        const std::string ownName = context.playerNames().front();
        for (const ScenePlayer& player : playback_.replay().frame().scene.players) {
            if (player.name == ownName) viewpoint_.followed = player.seat;
        }
    }

    std::string title() const override { return "Replay"; }
    Backdrop backdrop() const override { return Backdrop::Nothing; }
    void interrupt() override { viewpoint_.scoreboard = false; }

    bool handle(const InputEvent& event) override {
        if (const auto control = replayControlOf(event)) {
            obey(*control);
            return true;
        }
        if (isFreshPress(event) && std::holds_alternative<PointerEvent>(event)) barHidden_ = false;
        const auto bound = context().preferences.bindings.actionOf(event);
        if (bound && bound->action == Action::Scoreboard) viewpoint_.scoreboard = bound->down;
        const auto command = menuCommandOf(event);
        return command && command != MenuCommand::Back;
    }

    /// Watching takes no input, so only losing the focus holds it up.
    void update(const Moment& moment) override {
        if (!moment.focused || !moment.onTop || playback_.paused()) return;
        const std::vector<Event> events = playback_.play(moment.seconds);
        show(events, moment.seconds * playback_.speed());

        constexpr double fastestHeard = 2;
        if (playback_.speed() > fastestHeard) return;
        const std::span listeners{&viewpoint_.followed, viewpoint_.followed == nobody ? 0U : 1U};
        context().speaker.play(events, playback_.replay().frame().scene, listeners);
    }

    void draw(Ui& ui) override {
        constexpr int barHeight = 44;
        const Scene scene = playback_.scene();
        Rect area = ui.canvas().bounds();
        const Rect bar = area.cutBottom(barHidden_ ? 0 : barHeight);
        view_.draw(ui.canvas(), area, scene, viewpoint_);
        if (!barHidden_) drawBar(ui, bar, scene);
    }

private:
    void show(std::span<const Event> events, double seconds) {
        view_.advance(seconds);
        view_.notice(events, playback_.replay().frame().scene);
    }

    void obey(Control control) {
        const Replay& replay = playback_.replay();
        const double before = playback_.position();
        const Tick now = static_cast<Tick>(before);
        const Tick jump = std::max(5 * ticksPerSecond, (replay.lastTick() - replay.firstTick()) / 120);
        const auto follow = [&](int step) {
            viewpoint_.followed = neighbourOf(viewpoint_.followed, step, replay.frame().scene);
            if (playback_.paused()) view_.reset(); // A camera cannot glide while time stands still.
        };
        switch (control) {
        case Control::Pause: playback_.togglePause(); break;
        case Control::StepBack: playback_.stepBack(); break;
        case Control::StepOn: show(playback_.stepOn(), 1.0 / ticksPerSecond); return;
        case Control::Rewind: playback_.seek(now - jump); break;
        case Control::Forward: playback_.seek(now + jump); break;
        case Control::Slower: playback_.changeSpeed(-1); break;
        case Control::Faster: playback_.changeSpeed(1); break;
        case Control::PreviousMark: playback_.seekMark(-1); break;
        case Control::NextMark: playback_.seekMark(1); break;
        case Control::Beginning: playback_.seek(replay.firstTick()); break;
        case Control::End: playback_.seek(replay.lastTick()); break;
        case Control::PreviousPlayer: follow(-1); break;
        case Control::NextPlayer: follow(1); break;
        case Control::HideBar: barHidden_ = !barHidden_; break;
        }
        if (playback_.position() != before) view_.reset();
    }

    void drawBar(Ui& ui, Rect bar, const Scene& scene) {
        Canvas& canvas = ui.canvas();
        canvas.fill(bar.cutTop(1), palette::edge);
        canvas.fill(bar, palette::panel);
        bar = bar.inset(6, 1);
        const Rect timeline = bar.cutTop(12).inset(2, 1);
        drawReplayHelp(canvas, bar.cutBottom(lineHeight), context());
        drawControls(ui, bar.centred({bar.width, rowHeight}), scene);
        addTimeline(ui, timeline, playback_, viewpoint_.followed, [this](Tick tick) {
            playback_.seek(tick);
            view_.reset();
        });
    }

    void drawControls(Ui& ui, Rect row, const Scene& scene) {
        const auto button = [&](const char* label, std::string_view icon, Control control) {
            addButton(ui, row.cutLeft(20), {label, spriteNamed(icon)}, [this, control] { obey(control); });
            row.cutLeft(rowGap);
        };
        const bool paused = playback_.paused();
        button(paused ? "Play" : "Pause", paused ? "icon-play" : "icon-pause", Control::Pause);
        button("Step back", "icon-step-back", Control::StepBack);
        button("Step on", "icon-step-on", Control::StepOn);
        addChoice(ui, row.cutLeft(60), "", fmt::format("{}×", playback_.speed()),
                  [this](int step) { obey(step < 0 ? Control::Slower : Control::Faster); });

        addButton(ui, row.cutRight(20), {"Close", spriteNamed("icon-cross")}, [this] { close(); });
        row.cutRight(rowGap);
        const ScenePlayer* followed = playerAt(scene, viewpoint_.followed);
        addChoice(ui, row.cutRight(120), "", followed != nullptr ? followed->name : "Overview",
                  [this](int step) { obey(step < 0 ? Control::PreviousPlayer : Control::NextPlayer); });

        const Tick first = playback_.replay().firstTick();
        const std::string time =
            fmt::format("{} / {}", clockText(static_cast<Tick>(playback_.position()) - first),
                        clockText(playback_.replay().lastTick() - first));
        ui.canvas().label(time, row.inset(6, 0));
    }

    Playback playback_;
    MatchView view_;
    Viewpoint viewpoint_;
    bool barHidden_{};
};

} // namespace

void openReplay(AppContext& context, const std::filesystem::path& file) {
    context.open<PlayerScreen>(file);
}

} // namespace redoubt
