<?php
// Renders a JSON list of wikitexts from standard input, and prints a JSON list of their HTML.
// The wiki has no templates, so each call shows its name and arguments, and those that link words link them.
require getenv( 'MEDIAWIKI_HOME' ) . '/maintenance/Maintenance.php';

use MediaWiki\MediaWikiServices;

class Render extends Maintenance {
	public function execute() {
		$parser = MediaWikiServices::getInstance()->getParserFactory()->create();
		$parser->setHook( 'shown', fn ( $_, $attributes, $parser, $frame ) => $parser->recursiveTagParse(
			self::shown( $frame->getTitle()->getText(), array_map( 'trim', $frame->getArguments() ) ), $frame
		) );
		$options = ParserOptions::newFromAnon();
		$options->setTemplateCallback( fn ( $title ) => [ 'text' => '<shown/>', 'finalTitle' => $title, 'deps' => [] ] );
		$title = Title::newFromText( 'Page' );
		echo json_encode( array_map(
			fn ( $text ) => $parser->parse( "$text\n<references/>", $title, $options )->getRawText(),
			json_decode( stream_get_contents( STDIN ) )
		) );
	}

	private static function shown( $name, $arguments ) {
		$link = fn ( $term ) => preg_match( '/\[\[|<span/', $term ) ? $term : preg_replace( '/^[^<]+/', '[[$0]]', $term );
		if ( preg_match( '/^(l|ll|l-lite|m|lien|vern|taxlink|taxfmt|w|seeSynonyms)$/', $name ) ) {
			$first = preg_match( '/^(l|ll|l-lite|m)$/', $name ) ? 2 : 1;
			return $link( ( $arguments[$first] ?? '' ) ?: $arguments[$first + 1] ?? '' );
		}
		if ( !preg_match( '/^(alt|ant|syn|nearsyn|near-syn|parasyn|col|der|rel)[\w-]*(?<!top|mid|bottom|top\d|mid\d)$/', $name ) ) {
			return "<span class=\"call\">$name " . implode( ' ', $arguments ) . '</span>';
		}
		$terms = [];
		foreach ( $arguments as $key => $term ) {
			if ( $term === '' && str_starts_with( $name, 'alt' ) ) {
				break;  // labels follow
			}
			if ( is_int( $key ) && $key > ( isset( $arguments['lang'] ) ? 0 : 1 ) && !in_array( $term, [ ';', '~', '_' ] ) ) {
				$number = count( $terms ) + 1;
				$own = preg_grep( $number > 1 ? "/^[a-z]+$number$/" : '/^([a-z]+1|qq?|t|id)$/', array_keys( $arguments ) );
				$notes = array_map( fn ( $key ) => " <span class=\"call\">$arguments[$key] of $term</span>", $own );
				$terms[] = $term === '' ? '' : $link( $term ) . implode( $notes );
			}
		}
		return implode( ', ', array_filter( $terms ) );
	}
}

$maintClass = Render::class;
require RUN_MAINTENANCE_IF_MAIN;
