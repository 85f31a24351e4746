"""What the add-on does when the wiki says no, or is not as it was."""

import pytest

from lexweave.feedback.folder import Feedback
from tests.addon.server import Server
from tests.addon.waiting import eventually

#: Makes the session's tokens expire just before each of the next so many edits.
EXPIRING_TOKENS = """
$wgHooks['ApiBeforeMain'][] = function ( $main ) {
    $session = $main->getRequest()->getSession();
    if ( $main->getRequest()->getVal( 'action' ) === 'edit' && $session->get( 'expired-%(times)d' ) < %(times)d ) {
        $session->set( 'expired-%(times)d', $session->get( 'expired-%(times)d' ) + 1 );
        $session->resetAllTokens();
    }
};
"""
#: Saves an edit, and answers with something else than JSON.
LOST_ANSWER = """
$wgHooks['APIAfterExecute'][] = function ( $module ) {
    if ( $module->getModuleName() === 'edit' && ( $GLOBALS['answerIsLost'] ?? true ) ) {
        ob_start( fn () => 'Gateway timeout' );
    }
};
"""
#: Keeps an edit waiting until a file exists.
HELD_EDIT = "while ( ( $_POST['text'] ?? '' ) && !file_exists( '%s' ) ) usleep( 20000 );"
CAPTCHA = "wfLoadExtension( 'ConfirmEdit' ); $wgCaptchaTriggers['edit'] = true;"
SPAM_FILTER = "$wgSpamRegex = [ '/lounge/' ];"
READ_ONLY = "$wgReadOnly = 'Maintenance';"
RATE_LIMIT = "$wgRateLimits = [ 'edit' => [ 'user' => [ 0, 60 ] ] ];"


@pytest.fixture(scope="module", autouse=True)
def server(sites, tmp_path_factory):
    with Server.on_copy(sites["en"].data, tmp_path_factory.mktemp("refusals"), sites["en"].port) as server:
        yield server.start("--refresh-after", "0")


@pytest.fixture
def about_to_save(editor):
    editor.propose("sofa", "lounge")
    return editor


def is_saved(wiki):
    return "lounge" in wiki.newest("sofa")["content"]


def test_an_expired_token_is_renewed_once(about_to_save, wiki):
    wiki.configure(EXPIRING_TOKENS % {"times": 3})
    about_to_save.confirm()
    assert "session" in about_to_save.told("session")
    assert not is_saved(wiki)
    about_to_save.publish()
    assert is_saved(wiki)


def test_someone_who_is_logged_out_is_asked_to_log_in(about_to_save, wiki):
    editor = about_to_save
    editor.browser.forget_logins()
    editor.confirm()
    assert "logged in" in editor.told("loggedOut")

    editor.visit("sofa")
    editor.type_synonym("lounge")
    assert editor.diff("loggedOut")[1] == ["#: {{syn|en|couch|lounge}}"]
    assert "UserLogin" in editor.values(".lw-message a", "href")[0]
    assert not editor.can_confirm()
    assert not is_saved(wiki)
    editor.photograph("logged-out")


def test_a_protected_page_is_explained(about_to_save, wiki):
    wiki.act("protect", title="sofa", protections="edit=sysop")
    try:
        about_to_save.confirm()
        assert "protected" in about_to_save.told("protectedPage")
    finally:
        wiki.act("protect", title="sofa", protections="edit=all")
    assert not about_to_save.can_confirm()
    assert not is_saved(wiki)


@pytest.mark.parametrize(
    ("settings", "state", "message"),
    [(RATE_LIMIT, "rateLimited", "rate limit"), (READ_ONLY, "busy", "no edits just now")],
    ids=["rate limit", "read-only"],
)
def test_a_wiki_that_wants_a_pause_gets_one(about_to_save, wiki, settings, state, message):
    wiki.configure(settings)
    about_to_save.confirm()
    assert message in about_to_save.told(state)
    assert about_to_save.sees(".lw-confirm:disabled").startswith("Wait")
    assert not is_saved(wiki)


@pytest.mark.parametrize(
    ("settings", "state", "message"),
    [(CAPTCHA, "captcha", "captcha"), (SPAM_FILTER, "refused", "spam")],
    ids=["captcha", "filter"],
)
def test_a_captcha_or_a_filter_leads_to_the_edit_form(about_to_save, wiki, settings, state, message):
    wiki.configure(settings)
    about_to_save.confirm()
    assert message in about_to_save.told(state)
    assert about_to_save.values(".lw-message a", "href") == [f"{wiki.url}/index.php?title=sofa&action=edit"]
    assert not about_to_save.can_confirm()
    assert not is_saved(wiki)
    about_to_save.photograph(state)


def test_an_edit_whose_answer_is_lost_is_made_once_and_still_reported(about_to_save, wiki, server):
    wiki.configure(LOST_ANSWER)
    about_to_save.confirm()
    assert "did not answer" in about_to_save.told("silent")
    saved = wiki.newest("sofa")
    assert is_saved(wiki)
    wiki.configure("$answerIsLost = false;")
    about_to_save.confirm()
    eventually(lambda: Feedback(server.data).edits.has("en", "sofa", saved["revid"]))
    assert wiki.newest("sofa") == saved


def test_escape_during_a_save_does_not_hide_its_outcome(about_to_save, wiki, tmp_path):
    wiki.configure(SPAM_FILTER + HELD_EDIT % (tmp_path / "go"))
    about_to_save.confirm()
    about_to_save.told("saving")
    for _ in range(3):
        about_to_save.browser.press_escape()
    (tmp_path / "go").touch()
    assert "spam" in about_to_save.told("refused")
    assert about_to_save.values(".lw-dialog", "open") == [True]


def test_nothing_is_added_to_a_sense_that_has_been_reworded(editor, wiki):
    editor.visit("begin")
    wiki.edit("begin", "To do the first part of an action.", "To found.")
    editor.type_synonym("open")
    assert "Reload" in editor.told("senseChanged")
    assert not editor.can_confirm()


def test_the_pages_own_scripts_cannot_confirm_an_edit(about_to_save):
    about_to_save.browser.evaluate("document.querySelector('.lw-confirm').click()")
    assert about_to_save.values(".lw-dialog", "dataset.state") == ["ready"]


def test_another_skin_and_a_redirect_make_no_difference(editor, wiki):
    editor.browser.open(f"{wiki.url}/index.php?title=day_bed&useskin=vector-2022")
    editor.sees(".lw-panel")
    assert editor.sees(".lw-heading span") == "A long seat that also serves as a bed."
