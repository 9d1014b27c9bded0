#include "client/desktop/forms/form_rows.hpp"
#include "client/desktop/play/parts.hpp"

namespace redoubt {
namespace {

std::string_view headingFor(Cause cause) {
    switch (cause) {
    case Cause::UnknownName: return "Unknown name";
    case Cause::NoReply: return "No reply";
    case Cause::Version: return "Another version";
    case Cause::ConnectionLost: return "Connection lost";
    case Cause::Full: return "Server full";
    case Cause::RoomFull: return "Room full";
    case Cause::Banned: return "Banned";
    case Cause::Kicked: return "Removed";
    case Cause::Draining:
    case Cause::Shutdown: return "Server closed";
    default: return "Disconnected";
    }
}

/// A part for the times when there is no match to show.
class OutsidePart : public GamePart {
public:
    using GamePart::GamePart;

    Backdrop backdrop() const override { return Backdrop::MenuMatch; }
    void back() override { game().leaving = true; }

protected:
    /// Returns the room for fields and buttons.
    Rect drawNotice(Ui& ui, std::string_view text, int fields = 0) const {
        return drawDialogPage(ui.canvas(), title(), text, fields + 1);
    }
};

class Connecting : public OutsidePart {
public:
    using OutsidePart::OutsidePart;

    std::string title() const override { return "Connecting"; }
    Backdrop backdrop() const override { return Backdrop::Nothing; }
    void update(const Moment& moment) override { seconds_ += moment.seconds; }

    void draw(Ui& ui) override {
        constexpr double worthMentioning = 0.3;
        if (seconds_ < worthMentioning) return;
        const bool own = game().kind != GameKind::Joined;
        Rect body =
            drawNotice(ui, own ? "Starting the game…" : addressText(game().connection.destination().server));
        addButton(ui, cutLastRow(body).centred({110, rowHeight}), {"Cancel"}, [this] { back(); });
    }

private:
    double seconds_{};
};

class PasswordEntry : public OutsidePart {
public:
    using OutsidePart::OutsidePart;

    std::string title() const override { return "Password"; }

    void draw(Ui& ui) override {
        const bool tried = !game().connection.destination().password.empty();
        Rect body = drawNotice(
            ui, tried ? "That password is wrong. Ask the host for it." : "This server needs a password.", 1);
        const auto submit = [this] {
            game().connection.tryPassword(password_.text());
            password_.set("");
        };
        addTextField(ui, cutRow(body), {}, password_, submit);
        const Rect buttons = cutLastRow(body);
        addButton(ui, columnOf(buttons, 0, 2), {"Join"}, submit);
        addButton(ui, columnOf(buttons, 1, 2), {"Back"}, [this] { back(); });
    }

private:
    TextEdit password_{maxPasswordCharacters, "", true};
};

class Failure : public OutsidePart {
public:
    Failure(AppContext& context, Game& game)
        : OutsidePart(context, game),
          farewell_(game.connection.view().farewell.value_or(Farewell{Cause::ConnectionLost})) {
        context.speaker.play(Cue::Refuse);
    }

    std::string title() const override { return std::string{headingFor(farewell_.cause)}; }

    /// Somebody who was firing a moment ago should get to read this.
    bool handle(const InputEvent& /*event*/) override {
        return game().connection.everJoined() && seconds_ < 0.7;
    }
    void update(const Moment& moment) override { seconds_ += moment.seconds; }

    void draw(Ui& ui) override {
        Rect body = drawNotice(ui, farewell_.text);
        const Rect buttons = cutLastRow(body);
        addButton(ui, columnOf(buttons, 0, 2), {"Try again"}, [this] {
            game().connection.tryAgain();
            game().browsing = !game().connection.destination().room;
        });
        addButton(ui, columnOf(buttons, 1, 2), {"Back"}, [this] { back(); });
    }

private:
    Farewell farewell_;
    double seconds_{};
};

} // namespace

std::unique_ptr<GamePart> connectingPart(AppContext& context, Game& game) {
    return std::make_unique<Connecting>(context, game);
}

std::unique_ptr<GamePart> passwordPart(AppContext& context, Game& game) {
    return std::make_unique<PasswordEntry>(context, game);
}

std::unique_ptr<GamePart> failurePart(AppContext& context, Game& game) {
    return std::make_unique<Failure>(context, game);
}

} // namespace redoubt
