#include "client/desktop/app/dialogs.hpp"

#include "client/desktop/ui/widgets.hpp"

namespace redoubt {
namespace {

class Dialog : public Screen {
public:
    Dialog(AppContext& context, std::string heading, std::string text, std::vector<DialogAnswer> answers)
        : Screen(context), heading_(std::move(heading)), text_(std::move(text)),
          answers_(std::move(answers)) {}

    std::string title() const override { return heading_; }
    Backdrop backdrop() const override { return Backdrop::ScreenBelow; }
    void back() override { give(answers_.back()); }

    void draw(Ui& ui) override {
        Rect body = drawDialogPage(ui.canvas(), heading_, text_, 1);
        const int count = static_cast<int>(answers_.size());
        const Rect row = cutLastRow(body).centred({std::min(body.width, count * 110), rowHeight});
        for (int index = 0; index < count; ++index) {
            addButton(ui, columnOf(row, index, count), {answers_[index].label},
                      [this, index] { give(answers_[index]); });
        }
    }

private:
    void give(const DialogAnswer& answer) {
        close();
        if (answer.action) answer.action();
    }

    std::string heading_;
    std::string text_;
    std::vector<DialogAnswer> answers_;
};

class Prompt : public Screen {
public:
    Prompt(AppContext& context, TextQuestion question) : Screen(context), question_(std::move(question)) {}

    std::string title() const override { return question_.heading; }
    Backdrop backdrop() const override { return Backdrop::ScreenBelow; }

    void back() override {
        close();
        if (question_.cancel) question_.cancel();
    }

    void draw(Ui& ui) override {
        Rect body = drawDialogPage(ui.canvas(), question_.heading, question_.text, 2);
        const auto accept = [this] {
            close();
            question_.accept(question_.answer.text());
        };
        addTextField(ui, cutRow(body), {}, question_.answer, accept);
        const Rect row = cutLastRow(body);
        addButton(ui, columnOf(row, 0, 2), {"OK"}, accept);
        addButton(ui, columnOf(row, 1, 2), {"Cancel"}, [this] { back(); });
    }

private:
    TextQuestion question_;
};

class PadKeyboard : public Screen {
public:
    PadKeyboard(AppContext& context, TextEdit& text, std::function<void()> done)
        : Screen(context), text_(&text), done_(std::move(done)) {
        focus = 1;
    }

    std::string title() const override { return "Keyboard"; }
    Backdrop backdrop() const override { return Backdrop::ScreenBelow; }

    bool handle(const InputEvent& event) override {
        const auto* pad = std::get_if<PadEvent>(&event);
        if (pad == nullptr || !pad->down) return false;
        if (pad->control == PadControl::X) erase();
        if (pad->control == PadControl::Y) shifted_ = !shifted_;
        if (pad->control == PadControl::Start) finish();
        // On the line itself, A would open a second keyboard.
        return focus == 0 && pad->control == PadControl::A;
    }

    void draw(Ui& ui) override {
        constexpr int columns = 11;
        const std::string_view keys = shifted_ ? "!@#$%^&*()_QWERTYUIOP+ASDFGHJKL;\"ZXCVBNM<>=?"
                                               : "1234567890-qwertyuiop/asdfghjkl:'zxcvbnm,.~?";
        Rect body = drawPage(ui.canvas(), "Keyboard", {260, 6 * (rowHeight + rowGap)});
        addTextField(ui, cutRow(body), {}, *text_, [this] { finish(); });
        for (std::size_t first = 0; first < keys.size(); first += columns) {
            const Rect row = cutRow(body);
            for (int column = 0; column < columns; ++column) {
                const std::string key{keys[first + column]};
                addButton(ui, columnOf(row, column, columns), {key}, [this, key] { text_->insert(key); });
                ui.hint("A types · X deletes · Y shifts · Start is done");
            }
        }
        const Rect row = cutLastRow(body);
        addButton(ui, columnOf(row, 0, 4), {.label = "Shift", .chosen = shifted_},
                  [this] { shifted_ = !shifted_; });
        addButton(ui, columnOf(row, 1, 4), {"Space"}, [this] { text_->insert(U' '); });
        addButton(ui, columnOf(row, 2, 4), {"Delete"}, [this] { erase(); });
        addButton(ui, columnOf(row, 3, 4), {"Done"}, [this] { finish(); });
    }

private:
    void erase() { text_->press({Key::Backspace}); }

    void finish() {
        close();
        done_();
    }

    TextEdit* text_;
    std::function<void()> done_;
    bool shifted_{};
};

} // namespace

void openDialog(AppContext& context, std::string heading, std::string text,
                std::vector<DialogAnswer> answers) {
    context.open<Dialog>(std::move(heading), std::move(text), std::move(answers));
}

void openPrompt(AppContext& context, TextQuestion question) {
    context.open<Prompt>(std::move(question));
}

void openPadKeyboard(AppContext& context, TextEdit& text, std::function<void()> done) {
    context.open<PadKeyboard>(text, std::move(done));
}

} // namespace redoubt
