SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.chat (
    table_id bigint NOT NULL,
    number bigint NOT NULL,
    seat_key bigint NOT NULL,
    profile_id bigint NOT NULL,
    text bytea NOT NULL
);
CREATE TABLE public.contexts (
    id bigint NOT NULL,
    team_id bigint,
    profile_id bigint,
    version bigint NOT NULL,
    context text NOT NULL,
    use_model boolean DEFAULT false NOT NULL,
    CONSTRAINT contexts_check CHECK (((team_id IS NULL) <> (profile_id IS NULL)))
);
ALTER TABLE public.contexts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.contexts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.devices (
    token_hash bytea NOT NULL,
    profile_id bigint NOT NULL,
    created_at bigint NOT NULL,
    platform text DEFAULT '"web"'::text NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE public.dilemmas (
    number bigint NOT NULL,
    id text NOT NULL,
    team_id bigint,
    profile_id bigint,
    author_id bigint,
    named boolean NOT NULL,
    model text,
    draft boolean NOT NULL,
    content text NOT NULL,
    CONSTRAINT dilemmas_check CHECK (((team_id IS NULL) <> (profile_id IS NULL)))
);
ALTER TABLE public.dilemmas ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.dilemmas_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.entries (
    table_id bigint NOT NULL,
    match_number bigint NOT NULL,
    number bigint NOT NULL,
    entry text NOT NULL
);
CREATE TABLE public.erasures (
    token_hash bytea NOT NULL,
    profile_id bigint,
    whole_profile boolean NOT NULL,
    erased_at bigint NOT NULL
);
CREATE TABLE public.excerpts (
    table_id bigint NOT NULL,
    match_number bigint NOT NULL,
    content_id text NOT NULL,
    profile_id bigint NOT NULL,
    path text NOT NULL,
    text text NOT NULL
);
CREATE TABLE public.match_players (
    table_id bigint NOT NULL,
    match_number bigint NOT NULL,
    seat bigint NOT NULL,
    profile_id bigint,
    bot_name text,
    bot_skill text
);
CREATE TABLE public.matches (
    table_id bigint NOT NULL,
    match_number bigint NOT NULL,
    game text NOT NULL,
    rules_version bigint NOT NULL,
    setup text NOT NULL,
    started_at bigint NOT NULL,
    finished_at bigint,
    outcome text
);
CREATE TABLE public.members (
    team_id bigint NOT NULL,
    key bigint NOT NULL,
    profile_id bigint NOT NULL,
    hidden boolean NOT NULL
);
CREATE TABLE public.model_requests (
    made_at bigint NOT NULL
);
CREATE TABLE public.nodes (
    id bigint NOT NULL,
    address text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE public.nodes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.nodes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.parlor_schema (
    version bigint NOT NULL
);
CREATE TABLE public.passes (
    secret_hash bytea NOT NULL,
    kind text NOT NULL,
    profile_id bigint,
    expires_at bigint NOT NULL
);
CREATE TABLE public.profiles (
    id bigint NOT NULL,
    name text NOT NULL,
    created_at bigint NOT NULL,
    invited boolean DEFAULT false NOT NULL,
    guardian_id bigint,
    look text DEFAULT '{}'::text NOT NULL,
    is_program boolean DEFAULT false NOT NULL,
    language text
);
ALTER TABLE public.profiles ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.profiles_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.quotations (
    report_id bigint NOT NULL,
    profile_id bigint NOT NULL,
    text text NOT NULL
);
CREATE TABLE public.regulars (
    table_id bigint NOT NULL,
    key bigint NOT NULL,
    profile_id bigint NOT NULL,
    has_left boolean NOT NULL,
    has_played boolean NOT NULL,
    wins bigint NOT NULL,
    dealing text DEFAULT '"if_here"'::text NOT NULL,
    wait bigint DEFAULT 0 NOT NULL,
    wish text,
    original_id bigint,
    plays_on bigint
);
CREATE TABLE public.remarks (
    table_id bigint NOT NULL,
    match_number bigint NOT NULL,
    number bigint NOT NULL,
    profile_id bigint NOT NULL,
    text bytea NOT NULL
);
CREATE TABLE public.removals (
    table_id bigint NOT NULL,
    key bigint NOT NULL,
    profile_id bigint NOT NULL
);
CREATE TABLE public.report_parts (
    report_id bigint NOT NULL,
    seat bigint NOT NULL,
    profile_id bigint NOT NULL,
    part text NOT NULL
);
CREATE TABLE public.reports (
    id bigint NOT NULL,
    game text NOT NULL,
    team_id bigint,
    filed_at bigint NOT NULL,
    shared text NOT NULL,
    digest bytea
);
ALTER TABLE public.reports ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reports_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.results (
    table_id bigint NOT NULL,
    number bigint NOT NULL,
    season bigint NOT NULL,
    game text NOT NULL,
    finished_at bigint NOT NULL,
    placings text NOT NULL
);
CREATE TABLE public.rule_sets (
    profile_id bigint NOT NULL,
    game text NOT NULL,
    name text NOT NULL,
    rules_version bigint NOT NULL,
    settings text NOT NULL
);
CREATE TABLE public.saved_progress (
    profile_id bigint NOT NULL,
    game text NOT NULL,
    progress text NOT NULL,
    rules_version bigint DEFAULT 1 NOT NULL
);
CREATE TABLE public.seats (
    table_id bigint NOT NULL,
    seat bigint NOT NULL,
    key bigint NOT NULL,
    profile_id bigint,
    bot_name text,
    bot_skill text,
    team bigint,
    has_left boolean NOT NULL,
    wins bigint NOT NULL
);
CREATE TABLE public.secrets (
    name text NOT NULL,
    secret bytea NOT NULL
);
CREATE TABLE public.seen (
    profile_id bigint NOT NULL,
    content_id text NOT NULL,
    last_report bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.set_aside (
    table_id bigint NOT NULL,
    match_number bigint NOT NULL,
    game text NOT NULL,
    rules_version bigint NOT NULL,
    settings text NOT NULL,
    starter_id bigint,
    team_id bigint,
    title text,
    seats text NOT NULL
);
CREATE TABLE public.subscriptions (
    token_hash bytea NOT NULL,
    endpoint text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL
);
CREATE TABLE public.tables (
    id bigint NOT NULL,
    code text NOT NULL COLLATE pg_catalog."C",
    node_id bigint,
    epoch bigint DEFAULT 0 NOT NULL,
    game text NOT NULL,
    status text NOT NULL,
    settings text NOT NULL,
    teams bigint NOT NULL,
    seating text NOT NULL,
    lifespan text NOT NULL,
    locked boolean NOT NULL,
    adjourned boolean NOT NULL,
    host_id bigint NOT NULL,
    starter_id bigint,
    team_id bigint,
    title text,
    stand_ins boolean NOT NULL,
    turn_seconds bigint,
    paused boolean NOT NULL,
    hides_invitation boolean NOT NULL,
    hints boolean NOT NULL,
    matches_played bigint NOT NULL,
    seats_given bigint NOT NULL,
    first_seq bigint NOT NULL,
    active_at bigint NOT NULL,
    match_number bigint,
    rules_version bigint DEFAULT 1 NOT NULL,
    name text,
    owner_id bigint DEFAULT 0 NOT NULL,
    listed_team_id bigint,
    tv_code text COLLATE pg_catalog."C",
    lasts boolean DEFAULT false NOT NULL,
    guarded boolean DEFAULT false NOT NULL,
    used_at bigint DEFAULT 0 NOT NULL,
    other_rules text DEFAULT '{}'::text NOT NULL,
    chat_from bigint DEFAULT 0 NOT NULL,
    season bigint DEFAULT 1 NOT NULL,
    season_began_after bigint DEFAULT 0 NOT NULL,
    night_at bigint,
    night_zone text,
    night_weekly boolean,
    remind_at bigint,
    take_backs boolean DEFAULT true NOT NULL,
    CONSTRAINT tables_status_check CHECK ((status = ANY (ARRAY['lobby'::text, 'playing'::text, 'finished'::text])))
);
CREATE TABLE public.teams (
    id bigint NOT NULL,
    revision bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    owner_id bigint NOT NULL,
    invitation text NOT NULL,
    members_given bigint NOT NULL
);
CREATE TABLE public.transfers (
    token_hash bytea NOT NULL,
    secret_hash bytea NOT NULL,
    created_at bigint NOT NULL,
    used boolean NOT NULL
);
CREATE TABLE public.writings (
    number bigint NOT NULL,
    context_id bigint NOT NULL,
    id text NOT NULL,
    content text NOT NULL
);
ALTER TABLE public.writings ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.writings_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
COPY public.chat (table_id, number, seat_key, profile_id, text) FROM stdin;
2832492320603738992	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
3068361499157825913	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
4894580107706618771	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
5874967720925984085	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
6104879757799356674	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
7447506801080716661	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
8943120529846145388	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
9179365995110110029	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
\.
COPY public.contexts (id, team_id, profile_id, version, context, use_model) FROM stdin;
1	7719671545871075028	\N	1	{"avoided":[],"description":"We are two people who run a small bakery by the harbour, and argue about the opening hours.","lines":[],"setting":"work","use_model":false,"wanted":[],"words":{"audience":null,"group":null,"milestone":null,"project":null}}	f
\.
COPY public.devices (token_hash, profile_id, created_at, platform, seen_at) FROM stdin;
\\x526e2f8e6b25b4b6302b63a57c1a595762e2fc976a6129eda8d7763c2be73f1b	1	1798697278	"web"	1798697278
\\xca19437ac0932748eb8ce2fe6394f1f2952a073c19db7098d879703f48b7c49d	2	1798697278	"web"	1798697278
\.
COPY public.dilemmas (number, id, team_id, profile_id, author_id, named, model, draft, content) FROM stdin;
1	own-9ab09e603d88e295	7719671545871075028	\N	2	t	\N	f	{"format":1,"id":"own-9ab09e603d88e295","options":[{"id":"1","text":"Close."},{"id":"2","text":"Borrow one."},{"id":"3","text":"Sell toast."}],"situation":"The oven dies at five."}
\.
COPY public.entries (table_id, match_number, number, entry) FROM stdin;
730431070859946582	0	1	{"at":1,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
730431070859946582	0	2	{"at":2,"kind":"expire"}
730431070859946582	0	3	{"at":3,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
730431070859946582	0	4	{"at":3,"kind":"expire"}
730431070859946582	0	5	{"at":4,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
730431070859946582	0	6	{"at":5,"kind":"expire"}
730431070859946582	0	7	{"at":6,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
730431070859946582	0	8	{"at":7,"kind":"expire"}
730431070859946582	0	9	{"at":8,"kind":"act","seat":0,"action":{"type":"continue"}}
730431070859946582	0	10	{"at":9,"kind":"act","seat":0,"action":{"replace":0,"take":0,"type":"swap"}}
730431070859946582	0	11	{"at":11,"kind":"act","seat":0,"action":{"to":"quillmarket","type":"travel"}}
730431070859946582	0	12	{"at":12,"kind":"act","seat":0,"action":{"type":"talk","with":"odalys"}}
730431070859946582	0	13	{"at":13,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
730431070859946582	0	14	{"at":14,"kind":"expire"}
730431070859946582	0	15	{"at":15,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
730431070859946582	0	16	{"at":16,"kind":"expire"}
730431070859946582	0	17	{"at":17,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
730431070859946582	0	18	{"at":18,"kind":"act","seat":0,"action":{"type":"continue"}}
730431070859946582	0	19	{"at":20,"kind":"act","seat":0,"action":{"replace":0,"take":0,"type":"swap"}}
730431070859946582	0	20	{"at":21,"kind":"act","seat":0,"action":{"type":"talk","with":"fenwick"}}
730431070859946582	0	21	{"at":22,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
730431070859946582	0	22	{"at":23,"kind":"expire"}
730431070859946582	0	23	{"at":24,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
730431070859946582	0	24	{"at":26,"kind":"act","seat":0,"action":{"type":"continue"}}
730431070859946582	0	25	{"at":27,"kind":"act","seat":0,"action":{"replace":0,"take":0,"type":"swap"}}
730431070859946582	0	26	{"at":28,"kind":"act","seat":0,"action":{"to":"tallow-ford","type":"travel"}}
730431070859946582	0	27	{"at":30,"kind":"act","seat":0,"action":{"to":"quillmarket","type":"travel"}}
730431070859946582	0	28	{"at":31,"kind":"act","seat":0,"action":{"to":"tallow-ford","type":"travel"}}
730431070859946582	0	29	{"at":32,"kind":"act","seat":0,"action":{"to":"quillmarket","type":"travel"}}
730431070859946582	0	30	{"at":34,"kind":"act","seat":0,"action":{"to":"tallow-ford","type":"travel"}}
2832492320603738992	0	1	{"at":1,"kind":"act","seat":0,"action":{"deck":"starting","type":"choose_deck"}}
2832492320603738992	0	2	{"at":2,"kind":"act","seat":1,"action":{"deck":"starting","type":"choose_deck"}}
2832492320603738992	0	3	{"at":3,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
2832492320603738992	0	4	{"at":5,"kind":"act","seat":1,"action":{"card":0,"type":"play"}}
2832492320603738992	0	5	{"at":6,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
2832492320603738992	0	6	{"at":7,"kind":"act","seat":1,"action":{"card":0,"type":"play"}}
2832492320603738992	0	7	{"at":8,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
3068361499157825913	0	1	{"at":0,"kind":"tell","news":{"attendance":{"present":[0,1],"host":0}}}
3068361499157825913	0	2	{"at":2,"kind":"act","seat":1,"action":{"type":"ready"}}
3068361499157825913	0	3	{"at":4,"kind":"act","seat":0,"action":{"type":"ready"}}
3068361499157825913	0	4	{"at":5,"kind":"act","seat":1,"action":{"option":0,"type":"choose"}}
3068361499157825913	0	5	{"at":6,"kind":"act","seat":0,"action":{"option":0,"type":"choose"}}
3068361499157825913	0	6	{"at":7,"kind":"act","seat":1,"action":{"option":1,"type":"runner_up"}}
3068361499157825913	0	7	{"at":8,"kind":"act","seat":0,"action":{"option":1,"type":"runner_up"}}
3068361499157825913	0	8	{"at":9,"kind":"act","seat":1,"action":{"confidence":"hunch","option":0,"subject":0,"type":"read"}}
3068361499157825913	0	9	{"at":10,"kind":"act","seat":0,"action":{"confidence":"hunch","option":0,"subject":1,"type":"read"}}
3068361499157825913	0	10	{"at":11,"kind":"act","seat":1,"action":{"type":"lock_in"}}
3068361499157825913	0	11	{"at":12,"kind":"act","seat":0,"action":{"type":"lock_in"}}
3068361499157825913	0	12	{"at":13,"kind":"act","seat":0,"action":{"type":"ready"}}
3068361499157825913	0	13	{"at":14,"kind":"act","seat":1,"action":{"type":"ready"}}
3068361499157825913	0	14	{"at":16,"kind":"act","seat":1,"action":{"type":"ready"}}
3068361499157825913	0	15	{"at":17,"kind":"act","seat":0,"action":{"type":"ready"}}
3068361499157825913	0	16	{"at":18,"kind":"act","seat":1,"action":{"stance":"stand","type":"answer"}}
3068361499157825913	0	17	{"at":18,"kind":"act","seat":0,"action":{"stance":"stand","type":"answer"}}
3068361499157825913	0	18	{"at":20,"kind":"act","seat":0,"action":{"type":"ready"}}
3068361499157825913	0	19	{"at":21,"kind":"act","seat":1,"action":{"type":"ready"}}
3068361499157825913	0	20	{"at":22,"kind":"act","seat":1,"action":{"option":0,"type":"choose"}}
3068361499157825913	0	21	{"at":23,"kind":"act","seat":0,"action":{"option":0,"type":"choose"}}
3068361499157825913	0	22	{"at":24,"kind":"act","seat":1,"action":{"option":1,"type":"runner_up"}}
3068361499157825913	0	23	{"at":25,"kind":"act","seat":0,"action":{"option":1,"type":"runner_up"}}
3068361499157825913	0	24	{"at":26,"kind":"act","seat":1,"action":{"confidence":"hunch","option":0,"subject":0,"type":"read"}}
3068361499157825913	0	25	{"at":27,"kind":"act","seat":0,"action":{"confidence":"hunch","option":0,"subject":1,"type":"read"}}
3068361499157825913	0	26	{"at":28,"kind":"act","seat":1,"action":{"type":"lock_in"}}
3068361499157825913	0	27	{"at":29,"kind":"act","seat":0,"action":{"type":"lock_in"}}
3068361499157825913	0	28	{"at":30,"kind":"act","seat":1,"action":{"type":"ready"}}
3068361499157825913	0	29	{"at":31,"kind":"act","seat":0,"action":{"type":"ready"}}
3068361499157825913	0	30	{"at":32,"kind":"act","seat":1,"action":{"type":"ready"}}
3068361499157825913	0	31	{"at":33,"kind":"act","seat":0,"action":{"type":"ready"}}
3068361499157825913	0	32	{"at":34,"kind":"tell","news":"adjourned"}
3068361499157825913	0	33	{"at":36,"kind":"tell","news":{"attendance":{"present":[],"host":0}}}
4894580107706618771	0	1	{"at":2,"kind":"act","seat":0,"action":{"card":15701,"color":"red","type":"play"}}
4894580107706618771	0	2	{"at":4,"kind":"act","seat":1,"action":{"card":224919,"type":"play"}}
4894580107706618771	0	3	{"at":6,"kind":"act","seat":0,"action":{"card":134078,"type":"play"}}
4894580107706618771	0	4	{"at":8,"kind":"act","seat":1,"action":{"type":"take"}}
4894580107706618771	0	5	{"at":10,"kind":"act","seat":0,"action":{"card":173537,"type":"play"}}
4894580107706618771	0	6	{"at":11,"kind":"act","seat":1,"action":{"card":350785,"type":"play"}}
4894580107706618771	0	7	{"at":12,"kind":"act","seat":0,"action":{"card":212996,"color":"red","type":"play"}}
4894580107706618771	0	8	{"at":14,"kind":"act","seat":1,"action":{"type":"take"}}
4894580107706618771	0	9	{"at":17,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	10	{"at":19,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	11	{"at":21,"kind":"act","seat":1,"action":{"card":665450,"type":"play"}}
4894580107706618771	0	12	{"at":23,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	13	{"at":24,"kind":"act","seat":0,"action":{"card":291914,"type":"play"}}
4894580107706618771	0	14	{"at":26,"kind":"act","seat":1,"action":{"card":476651,"type":"play"}}
4894580107706618771	0	15	{"at":28,"kind":"act","seat":0,"action":{"card":55160,"type":"play"}}
4894580107706618771	0	16	{"at":31,"kind":"act","seat":1,"action":{"card":287852,"type":"play"}}
4894580107706618771	0	17	{"at":33,"kind":"act","seat":0,"action":{"card":94619,"type":"play"}}
4894580107706618771	0	18	{"at":35,"kind":"act","seat":1,"action":{"card":413718,"type":"play"}}
4894580107706618771	0	19	{"at":37,"kind":"act","seat":0,"action":{"card":1024818,"type":"play"}}
4894580107706618771	0	20	{"at":38,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	21	{"at":40,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	22	{"at":42,"kind":"act","seat":1,"action":{"card":539584,"type":"play"}}
4894580107706618771	0	23	{"at":43,"kind":"act","seat":0,"action":{"card":331373,"type":"play"}}
4894580107706618771	0	24	{"at":44,"kind":"act","seat":1,"action":{"card":728383,"color":"red","type":"play"}}
4894580107706618771	0	25	{"at":46,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	26	{"at":47,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	27	{"at":49,"kind":"act","seat":1,"action":{"card":980115,"type":"play"}}
4894580107706618771	0	28	{"at":51,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	29	{"at":53,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	30	{"at":54,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	31	{"at":56,"kind":"act","seat":1,"action":{"card":1043048,"type":"play"}}
4894580107706618771	0	32	{"at":57,"kind":"act","seat":1,"action":{"card":854249,"type":"play"}}
4894580107706618771	0	33	{"at":58,"kind":"act","seat":1,"action":{"card":791316,"type":"play"}}
4894580107706618771	0	34	{"at":60,"kind":"act","seat":1,"action":{"card":602517,"type":"play"}}
4894580107706618771	0	35	{"at":61,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	36	{"at":62,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	37	{"at":63,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	38	{"at":64,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	39	{"at":65,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	40	{"at":67,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	41	{"at":68,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	42	{"at":69,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	43	{"at":70,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	44	{"at":71,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	45	{"at":72,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	46	{"at":73,"kind":"act","seat":0,"action":{"card":528668,"type":"play"}}
4894580107706618771	0	47	{"at":74,"kind":"act","seat":1,"action":{"card":120338,"type":"play"}}
4894580107706618771	0	48	{"at":75,"kind":"act","seat":0,"action":{"card":489209,"type":"play"}}
4894580107706618771	0	49	{"at":76,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	50	{"at":77,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	51	{"at":78,"kind":"act","seat":0,"action":{"card":370832,"type":"play"}}
4894580107706618771	0	52	{"at":79,"kind":"act","seat":1,"action":{"card":57405,"type":"play"}}
4894580107706618771	0	53	{"at":80,"kind":"act","seat":1,"action":{"card":917182,"type":"play"}}
4894580107706618771	0	54	{"at":82,"kind":"act","seat":1,"action":{"card":183271,"type":"play"}}
4894580107706618771	0	55	{"at":83,"kind":"act","seat":0,"action":{"card":410291,"type":"play"}}
4894580107706618771	0	56	{"at":84,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	57	{"at":85,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	58	{"at":86,"kind":"act","seat":0,"action":{"card":252455,"type":"play"}}
4894580107706618771	0	59	{"at":87,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	60	{"at":88,"kind":"act","seat":1,"action":{"card":372070,"type":"play"}}
4894580107706618771	0	61	{"at":89,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	62	{"at":90,"kind":"act","seat":0,"action":{"card":568127,"type":"play"}}
4894580107706618771	0	63	{"at":91,"kind":"act","seat":1,"action":{"card":246204,"type":"play"}}
4894580107706618771	0	64	{"at":92,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	65	{"at":93,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	66	{"at":94,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	67	{"at":95,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	68	{"at":96,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	69	{"at":97,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	70	{"at":99,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	71	{"at":100,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	72	{"at":101,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	73	{"at":102,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	74	{"at":103,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	75	{"at":104,"kind":"act","seat":1,"action":{"card":560869,"type":"play"}}
4894580107706618771	0	76	{"at":105,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	77	{"at":106,"kind":"act","seat":0,"action":{"card":725963,"type":"play"}}
4894580107706618771	0	78	{"at":107,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	79	{"at":108,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	80	{"at":109,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	81	{"at":110,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	82	{"at":111,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	83	{"at":112,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	84	{"at":113,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	85	{"at":114,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	86	{"at":115,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	87	{"at":116,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	88	{"at":117,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	89	{"at":118,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	90	{"at":119,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	91	{"at":120,"kind":"act","seat":0,"action":{"card":883799,"type":"play"}}
4894580107706618771	0	92	{"at":121,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	93	{"at":122,"kind":"act","seat":0,"action":{"card":923258,"color":"red","type":"play"}}
4894580107706618771	0	94	{"at":123,"kind":"act","seat":1,"action":{"type":"take"}}
4894580107706618771	0	95	{"at":125,"kind":"act","seat":0,"action":{"card":647045,"type":"play"}}
4894580107706618771	0	96	{"at":126,"kind":"act","seat":1,"action":{"card":309137,"type":"play"}}
4894580107706618771	0	97	{"at":127,"kind":"act","seat":0,"action":{"card":607586,"type":"play"}}
4894580107706618771	0	98	{"at":128,"kind":"act","seat":1,"action":{"card":435003,"type":"play"}}
4894580107706618771	0	99	{"at":129,"kind":"act","seat":0,"action":{"card":686504,"type":"play"}}
4894580107706618771	0	100	{"at":130,"kind":"act","seat":1,"action":{"card":623802,"type":"play"}}
4894580107706618771	0	101	{"at":132,"kind":"act","seat":0,"action":{"type":"take"}}
4894580107706618771	0	102	{"at":133,"kind":"act","seat":1,"action":{"card":1001400,"color":"red","type":"play"}}
4894580107706618771	0	103	{"at":134,"kind":"act","seat":0,"action":{"card":804881,"type":"play"}}
4894580107706618771	0	104	{"at":135,"kind":"act","seat":1,"action":{"card":686735,"type":"play"}}
4894580107706618771	0	105	{"at":136,"kind":"act","seat":0,"action":{"card":844340,"type":"play"}}
4894580107706618771	0	106	{"at":137,"kind":"act","seat":1,"action":{"card":497936,"type":"play"}}
4894580107706618771	0	107	{"at":138,"kind":"act","seat":0,"action":{"card":449750,"type":"play"}}
4894580107706618771	0	108	{"at":139,"kind":"act","seat":1,"action":{"card":749668,"type":"play"}}
4894580107706618771	0	109	{"at":140,"kind":"act","seat":0,"action":{"card":71977,"color":"red","type":"play"}}
4894580107706618771	0	110	{"at":141,"kind":"act","seat":1,"action":{"type":"take"}}
4894580107706618771	0	111	{"at":142,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	112	{"at":143,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	113	{"at":144,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	114	{"at":145,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	115	{"at":146,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	116	{"at":147,"kind":"act","seat":0,"action":{"card":190354,"type":"play"}}
4894580107706618771	0	117	{"at":148,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	118	{"at":149,"kind":"act","seat":1,"action":{"card":330422,"type":"play"}}
4894580107706618771	0	119	{"at":150,"kind":"act","seat":1,"action":{"card":15757,"type":"play"}}
4894580107706618771	0	120	{"at":151,"kind":"act","seat":1,"action":{"card":78690,"type":"play"}}
4894580107706618771	0	121	{"at":152,"kind":"act","seat":0,"action":{"card":765422,"type":"play"}}
4894580107706618771	0	122	{"at":153,"kind":"act","seat":1,"action":{"card":938467,"type":"play"}}
4894580107706618771	0	123	{"at":154,"kind":"act","seat":0,"action":{"card":962717,"type":"play"}}
4894580107706618771	0	124	{"at":155,"kind":"act","seat":1,"action":{"card":812601,"type":"play"}}
4894580107706618771	0	125	{"at":156,"kind":"act","seat":0,"action":{"card":150895,"type":"play"}}
4894580107706618771	0	126	{"at":157,"kind":"act","seat":1,"action":{"card":875534,"type":"play"}}
4894580107706618771	0	127	{"at":158,"kind":"act","seat":0,"action":{"card":32518,"type":"play"}}
4894580107706618771	0	128	{"at":159,"kind":"act","seat":1,"action":{"card":267489,"type":"play"}}
4894580107706618771	0	129	{"at":160,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	130	{"at":161,"kind":"act","seat":0,"action":{"card":229813,"color":"red","type":"play"}}
4894580107706618771	0	131	{"at":162,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	132	{"at":163,"kind":"act","seat":1,"action":{"card":393355,"type":"play"}}
4894580107706618771	0	133	{"at":163,"kind":"act","seat":0,"action":{"card":1002176,"type":"play"}}
4894580107706618771	0	134	{"at":164,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	135	{"at":166,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	136	{"at":166,"kind":"act","seat":0,"action":{"card":1041635,"type":"play"}}
4894580107706618771	0	137	{"at":167,"kind":"act","seat":1,"action":{"card":141623,"type":"play"}}
4894580107706618771	0	138	{"at":168,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	139	{"at":169,"kind":"act","seat":0,"action":{"card":269272,"color":"red","type":"play"}}
4894580107706618771	0	140	{"at":170,"kind":"act","seat":1,"action":{"type":"take"}}
4894580107706618771	0	141	{"at":171,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	142	{"at":172,"kind":"act","seat":0,"action":{"card":308731,"type":"play"}}
4894580107706618771	0	143	{"at":173,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	144	{"at":174,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	145	{"at":175,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	146	{"at":176,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	147	{"at":177,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	148	{"at":179,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	149	{"at":180,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	150	{"at":181,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	151	{"at":182,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	152	{"at":183,"kind":"act","seat":1,"action":{"type":"pass"}}
4894580107706618771	0	153	{"at":184,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	154	{"at":185,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	155	{"at":186,"kind":"act","seat":1,"action":{"type":"draw"}}
4894580107706618771	0	156	{"at":187,"kind":"act","seat":1,"action":{"card":959752,"type":"play"}}
4894580107706618771	0	157	{"at":188,"kind":"act","seat":0,"action":{"card":111436,"type":"play"}}
4894580107706618771	0	158	{"at":189,"kind":"act","seat":1,"action":{"card":519221,"type":"play"}}
4894580107706618771	0	159	{"at":190,"kind":"act","seat":0,"action":{"card":427108,"type":"play"}}
4894580107706618771	0	160	{"at":191,"kind":"act","seat":1,"action":{"card":582154,"type":"play"}}
4894580107706618771	0	161	{"at":192,"kind":"act","seat":0,"action":{"card":348190,"type":"play"}}
4894580107706618771	0	162	{"at":193,"kind":"act","seat":1,"action":{"card":204556,"type":"play"}}
4894580107706618771	0	163	{"at":195,"kind":"act","seat":1,"action":{"card":456288,"type":"play"}}
4894580107706618771	0	164	{"at":196,"kind":"act","seat":0,"action":{"type":"draw"}}
4894580107706618771	0	165	{"at":197,"kind":"act","seat":0,"action":{"type":"pass"}}
4894580107706618771	0	166	{"at":198,"kind":"act","seat":1,"action":{"card":708020,"type":"play"}}
4894580107706618771	0	167	{"at":199,"kind":"act","seat":0,"action":{"card":387649,"type":"play"}}
4894580107706618771	0	168	{"at":201,"kind":"act","seat":1,"action":{"type":"take"}}
4894580107706618771	0	169	{"at":202,"kind":"act","seat":0,"action":{"card":466567,"type":"play"}}
5874967720925984085	0	1	{"at":1,"kind":"act","seat":0,"action":{"card":15701,"color":"red","type":"play"}}
5874967720925984085	0	2	{"at":3,"kind":"act","seat":1,"action":{"card":224919,"type":"play"}}
5874967720925984085	0	3	{"at":4,"kind":"act","seat":0,"action":{"card":134078,"type":"play"}}
5874967720925984085	0	4	{"at":5,"kind":"act","seat":1,"action":{"card":287852,"type":"play"}}
5874967720925984085	0	5	{"at":6,"kind":"act","seat":0,"action":{"card":55160,"type":"play"}}
5874967720925984085	0	6	{"at":7,"kind":"act","seat":1,"action":{"card":602517,"type":"play"}}
5874967720925984085	0	7	{"at":8,"kind":"act","seat":1,"action":{"card":413718,"type":"play"}}
5874967720925984085	0	8	{"at":9,"kind":"act","seat":1,"action":{"card":350785,"type":"play"}}
5874967720925984085	0	9	{"at":10,"kind":"act","seat":0,"action":{"card":173537,"type":"play"}}
6104879757799356674	0	1	{"at":1,"kind":"act","seat":0,"action":{"card":15701,"color":"red","type":"play"}}
6104879757799356674	0	2	{"at":3,"kind":"act","seat":1,"action":{"card":224919,"type":"play"}}
6104879757799356674	0	3	{"at":5,"kind":"act","seat":0,"action":{"card":134078,"type":"play"}}
6104879757799356674	0	4	{"at":8,"kind":"act","seat":0,"action":{"card":173537,"type":"play"}}
6104879757799356674	0	5	{"at":10,"kind":"act","seat":1,"action":{"card":350785,"type":"play"}}
6104879757799356674	0	6	{"at":12,"kind":"act","seat":0,"action":{"card":212996,"color":"red","type":"play"}}
6104879757799356674	0	7	{"at":13,"kind":"act","seat":1,"action":{"type":"take"}}
6104879757799356674	0	8	{"at":15,"kind":"act","seat":0,"action":{"type":"draw"}}
6104879757799356674	0	9	{"at":16,"kind":"act","seat":0,"action":{"type":"pass"}}
7447506801080716661	0	1	{"at":1,"kind":"act","seat":0,"action":{"from":"deck","type":"draw"}}
7447506801080716661	0	2	{"at":2,"kind":"act","seat":0,"action":{"groups":[{"cards":["G1","B1","W"],"number":1},{"cards":["R3","B3","W"],"number":3}],"type":"lay_down"}}
7447506801080716661	0	3	{"at":4,"kind":"act","seat":0,"action":{"cards":["W"],"group":0,"type":"hit"}}
7447506801080716661	0	4	{"at":5,"kind":"act","seat":0,"action":{"card":"G9","type":"discard"}}
7447506801080716661	0	5	{"at":7,"kind":"act","seat":1,"action":{"from":"deck","type":"draw"}}
7447506801080716661	0	6	{"at":8,"kind":"act","seat":1,"action":{"card":"B2","type":"discard"}}
7447506801080716661	0	7	{"at":11,"kind":"act","seat":0,"action":{"from":"deck","type":"draw"}}
7447506801080716661	0	8	{"at":13,"kind":"act","seat":0,"action":{"card":"S","type":"discard"}}
7447506801080716661	0	9	{"at":15,"kind":"act","seat":0,"action":{"from":"deck","type":"draw"}}
8943120529846145388	0	1	{"at":2,"kind":"act","seat":2,"action":{"pass":["AD","KS","JH"]}}
8943120529846145388	0	2	{"at":10,"kind":"act","seat":0,"action":{"pass":["8C","JC","KC"]}}
8943120529846145388	0	3	{"at":18,"kind":"act","seat":1,"action":{"pass":["2C","6C","10C"]}}
8943120529846145388	0	4	{"at":20,"kind":"act","seat":2,"action":{"play":"2C"}}
8943120529846145388	0	5	{"at":22,"kind":"act","seat":0,"action":{"play":"AC"}}
8943120529846145388	0	6	{"at":38,"kind":"act","seat":1,"action":{"play":"8C"}}
8943120529846145388	0	7	{"at":41,"kind":"act","seat":0,"action":{"play":"6D"}}
8943120529846145388	0	8	{"at":43,"kind":"act","seat":1,"action":{"play":"3D"}}
8943120529846145388	0	9	{"at":45,"kind":"act","seat":2,"action":{"play":"JD"}}
8943120529846145388	0	10	{"at":47,"kind":"act","seat":2,"action":{"play":"6S"}}
9179365995110110029	0	1	{"at":0,"kind":"tell","news":{"attendance":{"present":[0,1],"host":0}}}
9179365995110110029	0	2	{"at":2,"kind":"act","seat":1,"action":{"option":0,"type":"choose"}}
9179365995110110029	0	3	{"at":3,"kind":"act","seat":0,"action":{"option":0,"type":"choose"}}
9179365995110110029	0	4	{"at":5,"kind":"act","seat":1,"action":{"option":1,"type":"runner_up"}}
9179365995110110029	0	5	{"at":6,"kind":"act","seat":0,"action":{"option":1,"type":"runner_up"}}
9179365995110110029	0	6	{"at":7,"kind":"act","seat":1,"action":{"confidence":"hunch","option":0,"subject":0,"type":"read"}}
9179365995110110029	0	7	{"at":8,"kind":"act","seat":0,"action":{"confidence":"hunch","option":0,"subject":1,"type":"read"}}
9179365995110110029	0	8	{"at":9,"kind":"act","seat":1,"action":{"type":"lock_in"}}
9179365995110110029	0	9	{"at":10,"kind":"act","seat":0,"action":{"type":"lock_in"}}
9179365995110110029	0	10	{"at":11,"kind":"act","seat":0,"action":{"type":"ready"}}
9179365995110110029	0	11	{"at":12,"kind":"act","seat":1,"action":{"type":"ready"}}
9179365995110110029	0	12	{"at":13,"kind":"act","seat":0,"action":{"type":"ready"}}
9179365995110110029	0	13	{"at":14,"kind":"act","seat":1,"action":{"type":"ready"}}
9179365995110110029	0	14	{"at":15,"kind":"act","seat":0,"action":{"stance":"stand","type":"answer"}}
9179365995110110029	0	15	{"at":17,"kind":"act","seat":1,"action":{"stance":"stand","type":"answer"}}
9179365995110110029	0	16	{"at":19,"kind":"act","seat":0,"action":{"type":"ready"}}
9179365995110110029	0	17	{"at":20,"kind":"act","seat":1,"action":{"type":"ready"}}
9179365995110110029	0	18	{"at":21,"kind":"act","seat":0,"action":{"option":0,"type":"choose"}}
9179365995110110029	0	19	{"at":22,"kind":"act","seat":1,"action":{"option":0,"type":"choose"}}
9179365995110110029	0	20	{"at":23,"kind":"act","seat":0,"action":{"option":1,"type":"runner_up"}}
9179365995110110029	0	21	{"at":24,"kind":"act","seat":1,"action":{"option":1,"type":"runner_up"}}
9179365995110110029	0	22	{"at":25,"kind":"act","seat":0,"action":{"confidence":"hunch","option":0,"subject":1,"type":"read"}}
9179365995110110029	0	23	{"at":26,"kind":"act","seat":1,"action":{"confidence":"hunch","option":0,"subject":0,"type":"read"}}
9179365995110110029	0	24	{"at":27,"kind":"act","seat":0,"action":{"type":"lock_in"}}
9179365995110110029	0	25	{"at":28,"kind":"act","seat":1,"action":{"type":"lock_in"}}
9179365995110110029	0	26	{"at":30,"kind":"tell","news":{"attendance":{"present":[1],"host":0}}}
9179365995110110029	0	27	{"at":31,"kind":"tell","news":{"attendance":{"present":[],"host":0}}}
\.
COPY public.erasures (token_hash, profile_id, whole_profile, erased_at) FROM stdin;
\.
COPY public.excerpts (table_id, match_number, content_id, profile_id, path, text) FROM stdin;
9179365995110110029	0	own-9ab09e603d88e295	2	/programme/bill/scenarios/0	{"source":{"author":"Ben","kind":"own","model":null},"work":{"format":1,"id":"own-9ab09e603d88e295","options":[{"id":"1","text":"Close."},{"id":"2","text":"Borrow one."},{"id":"3","text":"Sell toast."}],"situation":"The oven dies at five."}}
\.
COPY public.match_players (table_id, match_number, seat, profile_id, bot_name, bot_skill) FROM stdin;
730431070859946582	0	0	1	\N	\N
2832492320603738992	0	0	1	\N	\N
2832492320603738992	0	1	2	\N	\N
3068361499157825913	0	0	1	\N	\N
3068361499157825913	0	1	2	\N	\N
4894580107706618771	0	0	1	\N	\N
4894580107706618771	0	1	2	\N	\N
5874967720925984085	0	0	1	\N	\N
5874967720925984085	0	1	2	\N	\N
6104879757799356674	0	0	1	\N	\N
6104879757799356674	0	1	2	\N	\N
7447506801080716661	0	0	1	\N	\N
7447506801080716661	0	1	2	\N	\N
8943120529846145388	0	0	1	\N	\N
8943120529846145388	0	1	2	\N	\N
8943120529846145388	0	2	\N	Pip	normal
9179365995110110029	0	0	1	\N	\N
9179365995110110029	0	1	2	\N	\N
\.
COPY public.matches (table_id, match_number, game, rules_version, setup, started_at, finished_at, outcome) FROM stdin;
730431070859946582	0	conversation	1	{"settings":{"mode":"journey"},"teams":[null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798697278	\N	\N
2832492320603738992	0	conversation	1	{"settings":{"mode":"coop"},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798697278	\N	\N
3068361499157825913	0	scenarios	1	{"settings":{"content":"library","mode":"campaign","pace":"relaxed","programme":{"bill":{"tale":{"endings_seen":[],"original":{"source":{"kind":"library","matched":[]},"work":{"chapters":[{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"endings":[{"id":"first-steps","text":"On the last day of spring she walks down the main street, level with the bedroom windows. At the edge of town a rope catches, and her head turns for one last look. Everyone thinks that you meant it. The maker, who knows better, tells the newspaper that it took weeks of practice. Now people expect you to win.","title":"She Looks Back"},{"id":"the-send-off","text":"She leaves town leaning slightly, with a noise like a wardrobe on a staircase. But the crew have learned to breathe at the same time, and can no longer walk to the shop without falling into step. The maker hands you a tin of spare screws and a list of faults. At the bottom she has written, “Good people.”","title":"All Together, Left"},{"id":"the-first-kilometre","text":"You leave four hours late, after an argument about who packed the ladder. By sunset you have covered two kilometres, and several of the crew go home for dinner. You sit by her boot, wondering if they will come back. At six the next morning they all do. One has brought the ladder.","title":"Two Kilometres"}],"format":null,"id":"spring","intro":"She lies on the workshop floor under a dozen bedsheets, where she has been for thirty years. You have three months, a crew of volunteers and the maker’s instructions, which are one page long and begin with the word “Obviously”.","keywords":[],"meters":[],"scenes":[{"format":null,"id":"the-face","options":[{"case":"One signature pays for months of food, rope and paint.","catch":"The town’s giant becomes an advertisement, and you gain a boss.","effects":{"crew":-1,"giant":1,"money":3},"id":"a","next":[{"if":null,"to":"the-door"}],"outcome":"The money arrives the same day, with a request for a smaller chin. You buy the best rope there is. The children name her Mrs Mattress, and it sticks.","set":["sponsor"],"text":"The mattress seller’s.","value":"ambition"},{"case":"She belongs to the town, and this is the only vote that anyone held.","catch":"You turn down half your budget and a great artist’s design.","effects":{"crew":2,"money":-1},"id":"b","next":[{"if":null,"to":"the-knees"}],"outcome":"The likeness is so good that children sit down when they see it. Their parents join the crew. The maker puts her sketch back in its drawer and sharpens your tools.","text":"The bus driver’s.","value":"fairness"},{"case":"She gave you her life’s work. Let her see it as she imagined it.","catch":"There is no sponsor, and three hundred children voted for nothing.","effects":{"giant":2,"money":-1},"id":"c","next":[{"if":null,"to":"the-knees"}],"outcome":"It is a wonderful face, always just about to laugh. The maker looks at it for an hour and says that the nose is wrong. The school cancels its cake sale for you.","text":"The one in the sketch.","value":"care"}],"situation":"The giant has everything except a face, and there is wood for one attempt. The owner of the mattress shop will pay for half your journey if the face is hers. The schoolchildren have held a vote and chosen their bus driver. The old maker says nothing, but has left out a sketch that she drew thirty years ago. Whose face do you carve?","title":"One Block of Wood","twist":{"favours":"c","text":"The maker’s neighbour says that she has redrawn that sketch every winter, and has never shown it to anyone before."}},{"format":null,"id":"the-knees","options":[{"case":"You promised to finish her giant, and these are the heart of it.","catch":"The crew pay for her pride, every step of the way.","effects":{"crew":-2,"giant":2},"id":"a","next":[{"if":null,"to":"the-coat"}],"outcome":"Strangers stop to stare at that slow, thoughtful walk. The maker oils the knees herself each morning. On the left rope, people have begun to compose a song about hinges.","text":"Keep the wooden knees, and pull harder.","value":"care"},{"case":"She is a craftswoman. She deserves to hear what works.","catch":"Six years of her work lose to a garage door.","effects":{"crew":2,"giant":-1},"id":"b","next":[{"if":null,"to":"the-right-hand"}],"outcome":"She tests a hinge, says “Yes,” and goes home for two weeks. The giant does a whole kilometre without stopping. The wooden knees become the workshop’s best stools.","set":["steel-knees"],"text":"Tell her that the hinges are better, and fit them.","value":"candour"},{"case":"The crew get their knees and the maker keeps her pride.","catch":"Everyone on the ropes has to keep a secret from her.","effects":{"crew":1},"id":"c","next":[{"if":null,"to":"the-coat"}],"outcome":"Rehearsals fly along. Three days later an oil can appears on your bench, labelled “For the wood”. She never mentions it, and she stops bringing you her ideas.","set":["steel-knees"],"text":"Fit the hinges tonight, and paint them to look like wood.","value":"speed"}],"situation":"The maker’s wooden knees took her six years, and they are the part she is proudest of. They are also so stiff that the rope crew must rest every hundred steps. A young mechanic turns up with two steel hinges from a garage door, and they work perfectly. The maker has already said that steel is for fridges. Which knees does she get?","title":"The Famous Knees","twist":{"favours":"a","text":"You watch a film of both. On steel, the giant moves like a good machine. On wood she hesitates before each step, and looks as if she is thinking."}},{"format":null,"id":"the-door","options":[{"case":"It was your mistake. The landlord and the customer should not pay for it.","catch":"You cut into the maker’s finest work, and it cannot be put back.","effects":{"giant":-2,"money":1},"id":"a","next":[{"if":null,"to":"the-right-hand"}],"outcome":"She is out by lunch and paid on Saturday. Her arms no longer go above her head, and she has a permanent slight shrug. People take it for wisdom.","text":"Saw a little off each shoulder.","value":"fairness"},{"case":"It is the only way that leaves both the giant and the building whole.","catch":"You break your first booking, and do all that work twice.","effects":{"crew":-2,"giant":2,"money":-1},"id":"b","next":[{"if":null,"to":"the-coat"}],"outcome":"You return the fee and label 614 pieces. She goes back together tighter than before, with nine pieces left over. Two volunteers discover that they have other hobbies.","text":"Take her apart, and cancel Saturday.","value":"caution"},{"case":"Bricks are cheap, and a wall does not have to look alive.","catch":"It is not your wall.","effects":{"crew":2,"money":-2},"id":"c","next":[{"if":null,"to":"the-right-hand"}],"outcome":"She steps out through a cloud of dust, and the crew cheer. Saturday goes well. The landlord spots his wall in the newspaper and sends a bill larger than your fee.","text":"Knock out part of the wall, and rebuild it afterwards.","value":"speed"}],"situation":"With her head on, the giant is ready to go outside. This is when somebody measures the door. Her shoulders are too wide by the length of a spoon, whichever way you turn her. The landlord is abroad and does not answer messages. Your first paid appearance is on Saturday, and taking her apart means three weeks’ work. How does she get out?","title":"A Matter of Centimetres","twist":{"favours":"c","text":"Behind a cupboard you find newer bricks around the door. Somebody has done this before, and the landlord never noticed."}},{"format":null,"id":"the-right-hand","options":[{"case":"That hand could win the prize, and save the workshop for everyone.","catch":"Twenty years of loyalty lose to one week of talent.","effects":{"crew":-1,"giant":2},"id":"a","next":[{"if":null,"to":"the-letters"}],"outcome":"Within a month the giant can pick up an egg. The postman takes the left heel, where he cannot see the waving, and does it perfectly. He stops sweeping.","set":["young-hand"],"text":"The student.","value":"ambition"},{"case":"Places like this exist because of people like him.","catch":"He has one wave, and it will not get better.","effects":{"crew":2,"giant":-1},"id":"b","next":[{"if":null,"to":"the-last-envelope"}],"outcome":"He practises at bus stops. The giant greets every house as though she has a parcel for it, and people come out to wave back. The student leaves to try drumming.","text":"The postman.","value":"care"},{"case":"Everyone is giving up a summer. Everyone should have a chance.","catch":"The most important job may go to someone neither gifted nor owed it.","effects":{"giant":-1,"money":2},"id":"c","next":[{"if":null,"to":"the-letters"}],"outcome":"The hat chooses your treasurer, who waves accurately and holds the hand out, palm up, whenever she can. Donations rise. The postman and the student sulk together.","text":"Draw a name from the hat.","value":"fairness"}],"situation":"Most of the ropes just need pulling. One works the right hand, which waves, points and takes flowers from children. It takes months to learn, so one person gets it. The retired postman has swept this workshop for twenty years, hoping. A student who joined last week is astonishing at it. The other ten want names drawn from a hat. Who gets the hand?","title":"Who Gets to Wave","twist":{"favours":"b","text":"The student mentions, quite cheerfully, that she has never stayed with anything for longer than four months."}},{"format":null,"id":"the-coat","options":[{"case":"Half the town cannot come with you. This way they do.","catch":"The crew must haul it through the hottest months of the year.","effects":{"crew":-1,"giant":2},"id":"a","next":[{"if":null,"to":"the-last-envelope"}],"outcome":"She looks like a queen. Families follow her down the street, pointing out their own trousers. At the first small hill, the rope crew go very quiet.","set":["heavy-coat"],"text":"The coat, heavy as it is.","value":"care"},{"case":"They are skilled people, and would want the truth.","catch":"They cut up things that they loved, and cannot have them back.","effects":{"crew":2,"money":-1},"id":"b","next":[{"if":null,"to":"the-letters"}],"outcome":"The club’s leader says that of course she understands. The coat is hung in the library, where it is much admired. The crew stride along, and now make their own sandwiches.","text":"Cotton. Tell them now that it is too heavy.","value":"candour"},{"case":"Wood has no feelings, and the sewing club has plenty.","catch":"You weaken her for ever, with the whole road still ahead.","effects":{"crew":1,"giant":-2,"money":1},"id":"c","next":[{"if":null,"to":"the-last-envelope"}],"outcome":"You carry out nine sacks of sawdust. The club is so happy that it raises more money for you. She is no harder to pull, but she sways at corners, and in a breeze she whistles.","text":"The coat. Drill the same weight out of her frame tonight.","value":"speed"}],"situation":"As a surprise, the sewing club has made the giant a coat from the clothes of two hundred local families. There are wedding shirts in it, and baby blankets. It is beautiful, it weighs as much as two adults, and it cannot be cut without coming apart. You had planned on thin cotton. The whole club is watching your faces. What does she wear?","title":"Two Hundred Pockets","twist":{"favours":"a","text":"The club has sewn a good-luck note into every pocket, each to be opened in a different town along the way."}},{"format":null,"id":"the-letters","options":[{"case":"You can offer him real people, who can really be his friends.","catch":"You end the magic for sixty children at once.","effects":{"crew":2,"giant":-1},"id":"a","next":[{"if":{"at_least":7,"at_most":null,"flag":null,"meter":"giant","not_flag":null},"to":"first-steps"},{"if":{"at_least":6,"at_most":null,"flag":null,"meter":"crew","not_flag":null},"to":"the-send-off"},{"if":null,"to":"the-first-kilometre"}],"outcome":"Half of them come, and they knock a hinge off her thumb. The boy stays by the door for an hour before he takes a rope. He is good at it. He says that he liked it better before.","text":"You do. Explain the ropes, and invite the children to try them.","value":"candour"},{"case":"A friend who is six metres tall can get you through a hard year.","catch":"He will trust someone who does not exist, and you will write every night.","effects":{"crew":1,"money":-1},"id":"b","next":[{"if":{"at_least":7,"at_most":null,"flag":null,"meter":"giant","not_flag":null},"to":"first-steps"},{"if":{"at_least":6,"at_most":null,"flag":null,"meter":"crew","not_flag":null},"to":"the-send-off"},{"if":null,"to":"the-first-kilometre"}],"outcome":"You invent her handwriting and her opinions on soup. He reads his letter aloud at lunch, and two children move closer to hear. He replies the same day, with nine pages.","set":["letters"],"text":"The giant does, to every child, all the way to the sea.","value":"care"},{"case":"He needs people who will be here next month.","catch":"He told his secret to her, and you hand it on.","effects":{"crew":-1,"giant":1},"id":"c","next":[{"if":{"at_least":7,"at_most":null,"flag":null,"meter":"giant","not_flag":null},"to":"first-steps"},{"if":{"at_least":6,"at_most":null,"flag":null,"meter":"crew","not_flag":null},"to":"the-send-off"},{"if":null,"to":"the-first-kilometre"}],"outcome":"His family find him a football team, which he quite likes. You spend the free evenings on her paintwork. At the next rehearsal he watches from well back, with his arms folded.","text":"Send no replies, and pass his letter to his family.","value":"caution"}],"situation":"Children have started leaving letters in the giant’s boot. There are sixty so far. Most ask what she eats. One is from a boy who is new in town and has nobody to sit with at lunch, and who asks if she will be his friend. He says he knows that she is real, because she looked at him. You leave in a week. Who writes back?","title":"Letters in Her Boot","twist":{"favours":"b","text":"His teacher says that he has told the whole class she will answer. Some of them have started to laugh about it."}},{"format":null,"id":"the-last-envelope","options":[{"case":"She is wood, glue and paper, and she is the whole point.","catch":"The puppet will sleep better than the people.","effects":{"crew":-2,"giant":2},"id":"a","next":[{"if":{"at_least":7,"at_most":null,"flag":null,"meter":"giant","not_flag":null},"to":"first-steps"},{"if":{"at_least":6,"at_most":null,"flag":null,"meter":"crew","not_flag":null},"to":"the-send-off"},{"if":null,"to":"the-first-kilometre"}],"outcome":"It is a magnificent tent, and her paint stays perfect. On a trial night away, the crew lie on the floor of a sports hall and look at it through the window.","text":"The tent for the giant.","value":"caution"},{"case":"They are giving up their summer. They should at least get a pillow.","catch":"The giant spends every night under a plastic sheet.","effects":{"crew":2,"giant":-1},"id":"b","next":[{"if":{"at_least":7,"at_most":null,"flag":null,"meter":"giant","not_flag":null},"to":"first-steps"},{"if":{"at_least":6,"at_most":null,"flag":null,"meter":"crew","not_flag":null},"to":"the-send-off"},{"if":null,"to":"the-first-kilometre"}],"outcome":"Two people who were about to leave buy new boots. You test the plastic sheet in a light shower, and one of her eyebrows slides into a look of doubt.","text":"Beds for the crew.","value":"care"},{"case":"Crowds fill the collecting hat, and the workshop needs every coin.","catch":"Everyone gets damp, to music.","effects":{"crew":-1,"giant":-1,"money":3},"id":"c","next":[{"if":{"at_least":7,"at_most":null,"flag":null,"meter":"giant","not_flag":null},"to":"first-steps"},{"if":{"at_least":6,"at_most":null,"flag":null,"meter":"crew","not_flag":null},"to":"the-send-off"},{"if":null,"to":"the-first-kilometre"}],"outcome":"The first rehearsal draws five hundred people and fills the hat twice. The giant is left out in the dew. The band turns out to know three tunes, and two are the same.","text":"The brass band.","value":"ambition"}],"situation":"A week before you leave, the town hands you one last collection. It will pay for exactly one of three things. A travelling tent would keep the giant dry at night. Beds along the route would keep the crew off school floors. Or you could hire the brass band, who would bring a crowd to every stop. All three want an answer today. What do you buy?","title":"The Last Envelope","twist":{"favours":"c","text":"The long-range forecast promises the driest summer in years. The same forecaster said so last year, when the football pitch had ducks on it."}}],"settings":[],"start":[{"if":null,"to":"the-face"}],"title":"Spring: Some Assembly Needed","topics":[]},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"endings":[{"id":"separate-tables","text":"You reach the last hill with a crew who speak mainly in rope commands. At dinner they sit at three tables. Then a night wind pulls at the giant, and everyone is outside in pyjamas, on the right rope, before a word is said. They hold her until dawn. At breakfast it is two tables.","title":"Separate Tables"},{"id":"onions","text":"By the end of summer, the cash box is used for keeping buttons. You have had onion soup nine nights running, and the crew have begun to review it like experts. On the last hill, a stranger asks what it costs to see the giant. You are all standing under a six-metre woman, and have to admit that he has seen her.","title":"Soup Again"},{"id":"the-sea-early","text":"From the last hill you see a thin blue line, and the crew lift the giant’s chin so that she can see it too. There is money in the box and somebody is singing. A reporter runs up to ask whether she really walked all the way. At that moment a familiar truck goes by, and the driver sounds his horn.","title":"A Blue Line"},{"id":"every-step","text":"She reaches the last hill on her own feet, as the posters promised, with her boots worn thin. Children from the last village have followed you so far that they must be sent back by bus. Below are the sea, the town and, moving slowly between the roofs, several enormous hats.","title":"Every Step"}],"format":null,"id":"summer","intro":"It is five hundred kilometres to the sea, and she walks at the speed of a person looking in shop windows. Every village wants her to stop. Everything that you decided in spring is coming with you.","keywords":[],"meters":[],"scenes":[{"format":null,"id":"road-closed","options":[{"case":"People paid to get her to the sea. Twenty minutes changes nothing.","catch":"Your posters will no longer be true.","effects":{"crew":2},"id":"a","next":[{"if":{"at_least":null,"at_most":null,"flag":"sponsor","meter":null,"not_flag":null},"to":"the-big-sleep"},{"if":null,"to":"the-full-hat"}],"outcome":"She rides lying down with her boots over the end, and the crew have their first afternoon off. The driver takes a photograph, just for his family. It never seems the moment to change the posters.","set":["rode"],"text":"Put her on the truck.","value":"speed"},{"case":"You sold every step, so you owe every step.","catch":"Six more days of food and hills, for the sake of a slogan.","effects":{"crew":-1,"money":-1},"id":"b","next":[{"if":{"at_least":null,"at_most":null,"flag":"sponsor","meter":null,"not_flag":null},"to":"the-big-sleep"},{"if":null,"to":"the-full-hat"}],"outcome":"Whole villages come out to see her, and pay you in onions. The crew can tell you the exact length of the detour, and often do.","text":"Walk the six days round.","value":"fairness"},{"case":"She keeps her promise, and nobody will ever forget the sight.","catch":"Her legs were never meant to get wet.","effects":{"giant":-2,"money":2},"id":"c","next":[{"if":{"at_least":null,"at_most":null,"flag":"sponsor","meter":null,"not_flag":null},"to":"the-big-sleep"},{"if":null,"to":"the-full-hat"}],"outcome":"A picture of her among the reeds goes round the country, and donations pour in. Her wooden ankles dry crooked. From now on she pulls gently to the left.","text":"Wade her down the river.","value":"ambition"}],"situation":"Your posters say “Every step on her own feet”, and people at home have given money by the kilometre. In the second week, the road ahead is closed for the summer. The way round adds six days. The river beside you is shallow enough to wade, though she is mostly wood and glue. A driver with an empty truck could take her past it by a farm track, in twenty minutes. How do you go on?","title":"Road Closed","twist":{"favours":"b","text":"The six-day road passes through three villages where no show of any kind has ever stopped."}},{"format":null,"id":"the-big-sleep","options":[{"case":"She backed you when the giant was a heap of wood.","catch":"Eighty children will be left holding flags.","effects":{"crew":-2,"giant":1,"money":2},"id":"a","next":[{"if":{"at_least":null,"at_most":null,"flag":"heavy-coat","meter":null,"not_flag":null},"to":"the-pass"},{"if":null,"to":"the-other-giant"}],"outcome":"The giant has two days’ rest on thirty mattresses, and the shop sells out. A parcel arrives from the school. It holds the flags, in case you can use them.","text":"To the shop. She paid for half of this journey.","value":"fairness"},{"case":"The contract is vague. Your promise to the children was clear.","catch":"You disappoint your biggest supporter while wearing her face.","effects":{"crew":2,"money":-2},"id":"b","next":[{"if":{"at_least":null,"at_most":null,"flag":"heavy-coat","meter":null,"not_flag":null},"to":"the-pass"},{"if":null,"to":"the-other-giant"}],"outcome":"The whole school walks the last kilometre with you, singing. The seller takes back a third of her money. Each morning you look up, and there she is, smiling at you.","text":"To the school, and let the seller take back her money.","value":"care"},{"case":"One weekend is small. Offer her every road from here to the sea.","catch":"The paint will not come off, and the judges will see it too.","effects":{"giant":-2,"money":1},"id":"c","next":[{"if":{"at_least":null,"at_most":null,"flag":"heavy-coat","meter":null,"not_flag":null},"to":"the-pass"},{"if":null,"to":"the-other-giant"}],"outcome":"The seller is delighted, and pays a little extra. The children wave their flags at six metres of special offers. The youngest class learns to read the words “FIRM OR SOFT”.","text":"To the school, and pay the seller with advertising all over the giant.","value":"ambition"}],"situation":"The mattress seller, whose face you carved in spring, has opened a branch on your route. She wants the giant to lie outside it all weekend in pyjamas, and will pay well. You have promised that weekend to a village school, which has been making flags for a month. Her contract says “reasonable appearances”. The two are days apart, and neither date can move. Where do you go?","title":"The Big Sleep","twist":{"favours":"a","text":"She tells you privately that she borrowed against her house to sponsor you. If the new branch fails, six people lose their jobs."}},{"format":null,"id":"the-full-hat","options":[{"case":"They are adults, and they chose to be part of something big.","catch":"Your journey is paid for with their swings.","effects":{"crew":-2,"giant":1,"money":3},"id":"a","next":[{"if":{"at_least":null,"at_most":null,"flag":"heavy-coat","meter":null,"not_flag":null},"to":"the-pass"},{"if":null,"to":"the-other-giant"}],"outcome":"The village follows your progress on a map in the shop, bursting with pride. You buy new ropes. As you leave, the crew pass a flat, empty piece of ground and stop talking.","text":"Keep it, and paint the village’s name across her back.","value":"ambition"},{"case":"They decided in one excited evening, and will feel it for years.","catch":"You tell proud people that they are too poor to be generous.","effects":{"crew":1,"money":-2},"id":"b","next":[{"if":{"at_least":null,"at_most":null,"flag":"heavy-coat","meter":null,"not_flag":null},"to":"the-pass"},{"if":null,"to":"the-other-giant"}],"outcome":"The shopkeeper counts it in front of you, slowly. The shutters stay closed as you go. The crew feel lighter, eat less, and hear in autumn that there is a very good slide.","text":"Hand it back, and say that you cannot take so much.","value":"candour"},{"case":"If they pay for a festival, they should get one.","catch":"There is still no playground, and fourteen shows will wear down her joints.","effects":{"crew":1,"giant":-2,"money":1},"id":"c","next":[{"if":{"at_least":null,"at_most":null,"flag":"heavy-coat","meter":null,"not_flag":null},"to":"the-pass"},{"if":null,"to":"the-other-giant"}],"outcome":"Cousins come from three valleys away, and every child has a turn on the ropes. The week’s food uses up most of the gift. She leaves with a squeak that you never find.","text":"Keep it, and earn it: stay a week and perform twice a day.","value":"fairness"}],"situation":"With no sponsor, you live on what goes into the hat. Tonight, in the poorest village yet, it holds enough for a month. The shopkeeper explains: they voted to give you the fund for their playground, three years’ saving, because nothing so fine has ever come here. She adds that returning a gift is a serious insult. What do you do with it?","title":"Too Much in the Hat","twist":{"favours":"b","text":"The vote was 31 to 29. The children were not asked."}},{"format":null,"id":"the-pass","options":[{"case":"It will be kept safe and admired, and the crew have done enough.","catch":"You sell two hundred families’ memories without asking.","effects":{"crew":2,"giant":-2,"money":2},"id":"a","next":[{"if":null,"to":"the-long-way"}],"outcome":"She goes up the mountain in a bedsheet, almost skipping. The coat gets a glass case and a label saying “Maker unknown”. It takes you four attempts to write to the club.","text":"Sell it to the museum, and climb today.","value":"speed"},{"case":"The town keeps its coat and the crew are spared.","catch":"Money given to save a workshop goes on mules.","effects":{"crew":1,"money":-3},"id":"b","next":[{"if":null,"to":"the-long-way"}],"outcome":"The mules cost more each day than all the humans together, and work shorter hours. The coat crosses the mountain in style. One mule eats a wedding shirt.","text":"Hire the mules, for the rest of the way.","value":"care"},{"case":"You accepted it in front of everyone. Hard days were part of that.","catch":"They asked for one thing, and you say no.","effects":{"crew":-3,"giant":2},"id":"c","next":[{"if":null,"to":"ten-people"}],"outcome":"It takes three days. At the top, the wind fills the coat and the whole valley comes out to look. Two of the crew admire it with you, and then catch the bus home.","text":"Tell the crew that you made a promise, and it stays on.","value":"candour"}],"situation":"The sewing club’s coat has come with you since spring. Now there is a mountain road ahead, and the crew have stopped at the bottom. They will take the giant, they say, but the coat is too much. Nobody here will store it or send it on. A museum would buy it, and never give it back. A farmer has mules for hire, at a shocking price. What happens to the coat?","title":"The Weight of the Town","twist":{"favours":"b","text":"The sewing club has hired a bus. They plan to be at the sea in autumn, to watch their coat go by."}},{"format":null,"id":"ten-people","options":[{"case":"The people who pull the weight should have a say in it.","catch":"The two who left get more from you than the ten who stayed.","effects":{"crew":3,"giant":-1,"money":-1},"id":"a","next":[{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"crew","not_flag":null},"to":"separate-tables"},{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"money","not_flag":null},"to":"onions"},{"if":{"at_least":null,"at_most":null,"flag":"rode","meter":null,"not_flag":null},"to":"the-sea-early"},{"if":null,"to":"every-step"}],"outcome":"They arrive with a box for the votes. Everyone sings more, and choosing a place for lunch takes until three. A proposal to get up early and oil her joints is defeated every day.","text":"Bring the pair back, and vote on everything.","value":"fairness"},{"case":"They are strong, they are here, and she keeps every movement that she has.","catch":"Two strangers are paid for what your friends do for love.","effects":{"crew":-1,"giant":2,"money":-3},"id":"b","next":[{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"crew","not_flag":null},"to":"separate-tables"},{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"money","not_flag":null},"to":"onions"},{"if":{"at_least":null,"at_most":null,"flag":"rode","meter":null,"not_flag":null},"to":"the-sea-early"},{"if":null,"to":"every-step"}],"outcome":"They treat her like a large, sensible cow, and she has never moved so smoothly. At five each day they put down their ropes, wherever her foot happens to be.","text":"Hire the farm workers.","value":"ambition"},{"case":"You can leave within the hour, owing nothing to anyone.","catch":"It takes glue and long screws. Her neck will never turn well again.","effects":{"crew":1,"giant":-2,"money":1},"id":"c","next":[{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"crew","not_flag":null},"to":"separate-tables"},{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"money","not_flag":null},"to":"onions"},{"if":{"at_least":null,"at_most":null,"flag":"rode","meter":null,"not_flag":null},"to":"the-sea-early"},{"if":null,"to":"every-step"}],"outcome":"You are in the valley by dark, and the ten have a private handshake. To look at a child, the giant now has to turn her whole body. The children feel extremely important.","text":"Fix her head in place, and go on with ten.","value":"speed"}],"situation":"Two of the crew went home from the top of the mountain, and it takes twelve to turn her. She has been admiring the same view since Tuesday. Two farm workers would join you, for proper wages. The pair who left will return only if every decision from now on goes to a vote. Or you could fix her head in place and manage with ten. How do you get her down?","title":"Ten People, Twelve Ropes","twist":{"favours":"c","text":"The ten who stayed tell you that they are proud of that climb. They would rather finish it together than make room for anyone."}},{"format":null,"id":"the-other-giant","options":[{"case":"If you take on their risk, they should share the cost.","catch":"You name a price to people who cannot say no.","effects":{"crew":-1,"giant":-1,"money":3},"id":"a","next":[{"if":{"at_least":null,"at_most":null,"flag":"young-hand","meter":null,"not_flag":null},"to":"the-offer"},{"if":null,"to":"the-long-way"}],"outcome":"They pay without arguing, which is worse. The fisherman strides off ahead of you. You have a heavy cash box, a bolt tied with wire and a crew who listen to every click.","text":"Sell it to them, for half the money that they have.","value":"fairness"},{"case":"Your town paid for that bolt, for exactly this reason.","catch":"Their year may end in this field.","effects":{"crew":-2,"giant":2},"id":"b","next":[{"if":{"at_least":null,"at_most":null,"flag":"young-hand","meter":null,"not_flag":null},"to":"the-offer"},{"if":null,"to":"the-long-way"}],"outcome":"Nine days later your own bolt snaps, and you change it in an hour. She walks better than ever. You hear that the fisherman is going on by cart, as a giant who sits.","text":"Keep it, and wish them luck.","value":"caution"},{"case":"You want to beat them at the sea, with both giants standing.","catch":"You rescue your strongest rival and travel on with no spare.","effects":{"crew":2,"giant":-2},"id":"c","next":[{"if":{"at_least":null,"at_most":null,"flag":"young-hand","meter":null,"not_flag":null},"to":"the-offer"},{"if":null,"to":"the-long-way"}],"outcome":"The fisherman stands, and takes off his hat to her. Their leader writes your names inside it. You tie up your own bolt with wire, and shorten her stride to be safe.","set":["gave-bolt"],"text":"Give them the bolt.","value":"care"}],"situation":"At a crossroads you find another giant, a fisherman, sitting in a field with his main bolt snapped. His crew are heading for the same prize, and their workshop is closing too. They are better than you. You have the only spare bolt of that size in the country, and a new one takes two months to make. Your own has begun to click. What do you do?","title":"The Other Giant","twist":{"favours":"c","text":"Their leader mentions that last year they stopped to help another crew, and missed the contest because of it."}},{"format":null,"id":"the-offer","options":[{"case":"The workshop exists to give people starts like this one.","catch":"One person’s future may cost the town its workshop.","effects":{"crew":2,"giant":-2},"id":"a","next":[{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"crew","not_flag":null},"to":"separate-tables"},{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"money","not_flag":null},"to":"onions"},{"if":{"at_least":null,"at_most":null,"flag":"rode","meter":null,"not_flag":null},"to":"the-sea-early"},{"if":null,"to":"every-step"}],"outcome":"She cries, packs and leaves six pages of notes. The postman takes the rope without a word. The giant can no longer pick up an egg, as you discover in front of a large crowd.","text":"Tell her to go.","value":"care"},{"case":"Others gave up things to be here, and one gave up that rope.","catch":"The offer will not come again.","effects":{"crew":-2,"giant":2},"id":"b","next":[{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"crew","not_flag":null},"to":"separate-tables"},{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"money","not_flag":null},"to":"onions"},{"if":{"at_least":null,"at_most":null,"flag":"rode","meter":null,"not_flag":null},"to":"the-sea-early"},{"if":null,"to":"every-step"}],"outcome":"She stays, and is never late or less than brilliant. The place goes to someone she once taught to juggle. She has stopped doing the little extra wave at the end.","text":"Hold her to her promise.","value":"fairness"},{"case":"If you mean to have a future, start hiring for it.","catch":"You spend the savings, and everyone else is pulling unpaid.","effects":{"crew":-1,"giant":3,"money":-3},"id":"c","next":[{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"crew","not_flag":null},"to":"separate-tables"},{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"money","not_flag":null},"to":"onions"},{"if":{"at_least":null,"at_most":null,"flag":"rode","meter":null,"not_flag":null},"to":"the-sea-early"},{"if":null,"to":"every-step"}],"outcome":"She accepts, and invents a way to make the giant click her fingers. She also keeps the company’s letter in her boot. The others begin calling her “the staff”.","text":"Match the wage, and make her the workshop’s first employee.","value":"ambition"}],"situation":"The student you chose in spring has made the giant’s right hand famous. Now a great touring company offers her a paid place, starting on Monday or never. It is the first thing that she has ever really wanted. Without her, you have little hope of the prize. She promised you the whole journey, and says that she will do whatever you decide. What do you tell her?","title":"The Hand Gets an Offer","twist":{"favours":"a","text":"You find the postman behind the giant at five in the morning. He has been practising the hand in secret all summer. He is nearly quite good."}},{"format":null,"id":"the-long-way","options":[{"case":"They have given you a summer. Give them three days.","catch":"The fares are high, and the joints will have to last.","effects":{"crew":3,"giant":-1,"money":-1},"id":"a","next":[{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"crew","not_flag":null},"to":"separate-tables"},{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"money","not_flag":null},"to":"onions"},{"if":{"at_least":null,"at_most":null,"flag":"rode","meter":null,"not_flag":null},"to":"the-sea-early"},{"if":null,"to":"every-step"}],"outcome":"They come back with clean socks and a great many cakes. The daughter walks straight past her father, then turns round. The giant, left in a barn, has acquired mice.","text":"Send everyone home.","value":"care"},{"case":"All those days away are wasted if she cannot perform at the end.","catch":"The crew spend their only holiday inside a leg.","effects":{"crew":-2,"giant":2},"id":"b","next":[{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"crew","not_flag":null},"to":"separate-tables"},{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"money","not_flag":null},"to":"onions"},{"if":{"at_least":null,"at_most":null,"flag":"rode","meter":null,"not_flag":null},"to":"the-sea-early"},{"if":null,"to":"every-step"}],"outcome":"You replace ninety screws and find a sandwich from spring. She moves like new. The father watches the same short video every night, with the sound turned down.","text":"Stay and repair the giant.","value":"caution"},{"case":"Prize or no prize, the workshop will need money.","catch":"The town’s giant becomes a garden ornament, and the crew become waiters.","effects":{"crew":-2,"giant":1,"money":3},"id":"c","next":[{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"crew","not_flag":null},"to":"separate-tables"},{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"money","not_flag":null},"to":"onions"},{"if":{"at_least":null,"at_most":null,"flag":"rode","meter":null,"not_flag":null},"to":"the-sea-early"},{"if":null,"to":"every-step"}],"outcome":"She holds a tray of drinks for three days. The fee is paid in full, with ten tins of excellent paint from a guest. The crew are asked to eat behind the hedge.","text":"Take her to the party.","value":"ambition"}],"situation":"Near the end of summer, you find yourselves with three days to spare. The crew have not been home since spring, and one has missed his daughter’s first steps. The giant needs three days of everybody’s work on her joints. And a rich man will pay a month’s costs to have her stand at his three-day birthday party. How do you spend the time?","title":"Three Spare Days","twist":{"favours":"c","text":"The rich man’s guests include the owner of a paint factory, who likes to give things away when she is enjoying herself."}}],"settings":[],"start":[{"if":null,"to":"road-closed"}],"title":"Summer: The Road","topics":[]},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"endings":[{"id":"the-prize","text":"The judges argue for two hours, and then read out the name of your town. They say that she had her faults, but that she was the only giant they caught themselves smiling back at. The workshop is safe for ten years. By winter there is a waiting list for Saturdays, and sawdust in everything you own. The maker drops in daily to say that she has retired.","title":"Ten Years"},{"id":"two-giants","text":"The fisherman wins, walking on your bolt. You are packing up when his crew come over, with the hat that has your names in it. They have been doing arithmetic on the brim. The prize will keep two workshops open for five years, if neither buys anything. It is half of what you came for, and they will want to borrow things. The two giants leave town side by side.","title":"The Fisherman’s Share"},{"id":"the-rent","text":"The prize goes to a dragon. On the way home your treasurer counts the cash box, goes quiet, and counts it again. All those fees and hats and small economies come to a year’s rent. You deliver it to the landlord in buckets. The workshop stays open, with half the lights off, and next summer you will have to earn it all again. Somebody has already bought a map.","title":"Paid in Coins"},{"id":"the-town-square","text":"The prize goes to a dragon, and the workshop closes at the end of the month. That leaves a giant with nowhere to live. The school finds room between its staircases, where she stands with her head beside the top-floor library. The tools go into a dozen kitchens. On Saturdays, people keep turning up at the school with bits of wood, and the caretaker has given you a key. The maker comes too, only to watch. She has brought her own saw.","title":"Nowhere to Put Her"}],"format":null,"id":"autumn","intro":"Nineteen giants have come to the coast, and the town has taken down its washing lines. The contest is in three weeks. At home, the landlord has been seen measuring the workshop. Stories of your journey have arrived before you.","keywords":[],"meters":[],"scenes":[{"format":null,"id":"seven-minutes","options":[{"case":"You did not come all this way to finish sixth.","catch":"It means weeks of night practice, and it may still go wrong.","effects":{"crew":-2,"giant":2,"money":-1},"id":"a","next":[{"if":{"at_least":null,"at_most":null,"flag":"rode","meter":null,"not_flag":null},"to":"the-photograph"},{"if":null,"to":"the-walkers-medal"}],"outcome":"You hire a hall and practise until two every morning. It now works seven times in nine, and the caretaker cries when it does. The crew dream about ropes.","text":"The kneel.","value":"ambition"},{"case":"It has delighted every town so far, and it never fails.","catch":"The judges will have seen it all before.","effects":{"crew":1,"giant":-1,"money":2},"id":"b","next":[{"if":{"at_least":null,"at_most":null,"flag":"rode","meter":null,"not_flag":null},"to":"the-photograph"},{"if":null,"to":"the-walkers-medal"}],"outcome":"With nothing new to learn, you spend the afternoons collecting coins on the seafront. The crew go swimming. In the programme, your act is described as “traditional”.","text":"The walk and the wave.","value":"caution"},{"case":"The prize is for a workshop, so let them see the work.","catch":"For seven minutes she is only a machine.","effects":{"crew":2,"giant":-1},"id":"c","next":[{"if":{"at_least":null,"at_most":null,"flag":"rode","meter":null,"not_flag":null},"to":"the-photograph"},{"if":null,"to":"the-walkers-medal"}],"outcome":"The crew, who are not used to being looked at, get haircuts. Other makers come to rehearsals and take notes on your secrets. A small girl sees the empty frame and asks for her money back.","text":"Show how she works.","value":"candour"}],"situation":"Each giant gets seven minutes before the judges, and you must hand in your plan today. The others can juggle, dance and breathe smoke. Yours could try kneeling to pick up a flower, which has worked twice in nine attempts. She could do her usual walk and wave. Or you could take off her coverings and show the ropes, the repairs and the people. What do you enter?","title":"Seven Minutes","twist":{"favours":"c","text":"The woman who sells tea to the judges says that they have watched giants do tricks for twelve years, and now mostly talk about lunch."}},{"format":null,"id":"the-photograph","options":[{"case":"People gave by the kilometre. They should hear it from you.","catch":"You lose the money, and twenty minutes become the whole story.","effects":{"crew":2,"money":-2},"id":"a","next":[{"if":{"at_least":null,"at_most":null,"flag":"steel-knees","meter":null,"not_flag":null},"to":"the-makers-name"},{"if":null,"to":"the-landlord"}],"outcome":"The newspaper at home prints “GIANT RODE IN TRUCK”. Two donors want a refund, and one has worked out the exact amount. The teenagers carry your ladder all week.","text":"Refuse it, and tell everyone about the truck.","value":"candour"},{"case":"The bonus rewards a long, hard walk, and you did one.","catch":"Half of it comes from people who never rode a single metre.","effects":{"crew":-2,"giant":1,"money":2},"id":"b","next":[{"if":{"at_least":null,"at_most":null,"flag":"steel-knees","meter":null,"not_flag":null},"to":"the-makers-name"},{"if":null,"to":"the-landlord"}],"outcome":"The money buys new ropes, with plenty left over. The driver sends his photograph, framed, with love. The crew take turns to hide it.","text":"Sign. She walked hundreds of kilometres.","value":"ambition"},{"case":"You take nothing that is not yours, and the town keeps its legend.","catch":"You get no money and no credit for honesty.","effects":{"crew":-1,"money":-1},"id":"c","next":[{"if":{"at_least":null,"at_most":null,"flag":"steel-knees","meter":null,"not_flag":null},"to":"the-makers-name"},{"if":null,"to":"the-landlord"}],"outcome":"The teenagers get all of it. At home, word spreads that you lost a fortune by forgetting some paperwork. You will be reminded of it whenever you are handed a pen.","text":"Lose the form, and give no reason.","value":"caution"}],"situation":"The festival offers a large bonus to any giant who “came on foot”. Your posters say that yours did, so the form arrives already filled in. Nobody here knows about the truck. The only other claim is from a crew of teenagers, who get half the bonus if you sign and all of it if you do not. Your town has already heard about the money. What do you do?","title":"Twenty Minutes on a Truck","twist":{"favours":"b","text":"You add up the map. With wrong turnings, your giant walked ninety kilometres further than the teenagers’ did."}},{"format":null,"id":"the-walkers-medal","options":[{"case":"It was given for walking, and they did the walking.","catch":"The town raised money for you, and you keep the first that you win.","effects":{"crew":3,"giant":-1},"id":"a","next":[{"if":{"at_least":null,"at_most":null,"flag":"steel-knees","meter":null,"not_flag":null},"to":"the-makers-name"},{"if":null,"to":"the-landlord"}],"outcome":"The rent gets paid. Another share goes on a very large hat, which is in all the photographs that reach home. The giant faces the judges with cardboard in her boots.","text":"To the crew, in equal shares.","value":"fairness"},{"case":"Spend it where it could win you ten years.","catch":"If you lose, you will have bought shoes for a puppet.","effects":{"crew":-2,"giant":2},"id":"b","next":[{"if":{"at_least":null,"at_most":null,"flag":"steel-knees","meter":null,"not_flag":null},"to":"the-makers-name"},{"if":null,"to":"the-landlord"}],"outcome":"The shoemaker uses most of a sofa. She looks splendid, and rival crews come to stare. Your own people stand beside her with tape round their shoes.","text":"On the giant: boots, paint and ropes.","value":"ambition"},{"case":"Only one giant wins. Plan on being one of the others.","catch":"It helps nobody who is here this week.","effects":{"crew":-1,"giant":-1,"money":3},"id":"c","next":[{"if":{"at_least":null,"at_most":null,"flag":"steel-knees","meter":null,"not_flag":null},"to":"the-makers-name"},{"if":null,"to":"the-landlord"}],"outcome":"The treasurer carries it to the bank in both arms. She smiles for the first time since spring. That evening the crew share four dinners between them.","text":"Into the workshop’s savings.","value":"caution"}],"situation":"You refused that truck in summer, and the festival surprises you with a bonus for walking the whole way. The volunteers have gone months without wages, and one cannot pay her rent. The giant’s boots are worn through. The workshop needs every coin. Split three ways, it would do nothing much. Where does it go?","title":"The Walkers’ Bonus","twist":{"favours":"a","text":"The crew member who owes rent has quietly sold her bicycle. She has asked the others not to tell you."}},{"format":null,"id":"the-makers-name","options":[{"case":"A young person solved the problem, and the record should say so.","catch":"Her one great evening becomes a correction.","effects":{"crew":2,"giant":-1},"id":"a","next":[{"if":{"at_least":null,"at_most":null,"flag":"letters","meter":null,"not_flag":null},"to":"the-boy"},{"if":null,"to":"the-wind"}],"outcome":"The medal is given for “general contribution”, in a much shorter speech. The mechanic gets three job offers. The maker shakes his hand and takes the early train.","text":"Tell the festival about the hinges, and who brought them.","value":"candour"},{"case":"She built everything else, and the medal is thirty years late.","catch":"The young mechanic must sit and applaud.","effects":{"crew":-2,"money":2},"id":"b","next":[{"if":{"at_least":null,"at_most":null,"flag":"letters","meter":null,"not_flag":null},"to":"the-boy"},{"if":null,"to":"the-wind"}],"outcome":"The hall stands for her, and she looks astonished. Orders arrive for six pairs of wooden knees, with deposits. The mechanic claps politely, and does not come to the dinner.","text":"Let them read the speech as it is.","value":"care"},{"case":"Give her the chance to earn that speech in front of everyone.","catch":"The mechanic’s work goes in a box, and the crew have days to learn a harder walk.","effects":{"crew":-2,"giant":2,"money":-2},"id":"c","next":[{"if":{"at_least":null,"at_most":null,"flag":"letters","meter":null,"not_flag":null},"to":"the-boy"},{"if":null,"to":"the-wind"}],"outcome":"They arrive by taxi, at horrible cost. The speech is almost true. The giant pauses before each step as if deep in thought, while the crew mutter below.","text":"Send for the wooden knees, and fit them for the contest.","value":"ambition"}],"situation":"The old maker arrives by train, to learn that the festival will give her its lifetime medal tonight. The speech praises her legendary wooden knees, “which carried a giant to the sea”. You replaced them with steel in spring. She has worked unnoticed for fifty years. She reads the speech, folds it and says, “You decide.” What happens tonight?","title":"A Medal for the Knees","twist":{"favours":"a","text":"The mechanic who brought the hinges is applying to study engineering. The knees are the only thing on his application."}},{"format":null,"id":"the-landlord","options":[{"case":"A small workshop that you might afford beats a big one that you might lose.","catch":"Yours will be the town’s first giant and its last.","effects":{"crew":-2,"money":3},"id":"a","next":[{"if":{"at_least":null,"at_most":null,"flag":"letters","meter":null,"not_flag":null},"to":"the-boy"},{"if":null,"to":"the-wind"}],"outcome":"He sends the papers within the hour. The rent looks possible for the first time. One of the crew quietly puts away the drawings that she had been making, of a giant’s little brother.","text":"Give up the hall.","value":"caution"},{"case":"You came to save a place where enormous things get made.","catch":"If you lose, the money is gone, and the bakery will not wait.","effects":{"crew":1,"giant":2,"money":-3},"id":"b","next":[{"if":{"at_least":null,"at_most":null,"flag":"letters","meter":null,"not_flag":null},"to":"the-boy"},{"if":null,"to":"the-wind"}],"outcome":"The bakery goes to the next town. With everything at stake, the crew rehearse as they never have before. The treasurer begins taking long walks on the beach.","text":"Pay the deposit, and hold on to all of it.","value":"ambition"},{"case":"The town has paid for this attempt. He can wait a few days for the result.","catch":"You make an enemy of your landlord, and perhaps of eight bakers.","effects":{"crew":2,"giant":-1,"money":-1},"id":"c","next":[{"if":{"at_least":null,"at_most":null,"flag":"letters","meter":null,"not_flag":null},"to":"the-boy"},{"if":null,"to":"the-wind"}],"outcome":"He agrees to wait, and sends a bill for every scratch on the floor. The town divides at once into Bread and Giants. Both sides telephone you during rehearsals.","text":"Refuse both, and tell the town’s newspaper about his deadline.","value":"candour"}],"situation":"Days before the contest, the landlord telephones. A bakery with eight jobs wants the workshop’s big hall, and he needs an answer today. Give it up, and he will halve the rent on the back rooms. Or you can pay a large deposit to hold it all until the result. Without the hall, no new giant could ever be built there. What do you tell him?","title":"The Landlord Calls","twist":{"favours":"a","text":"The maker mentions that in fifty years she built exactly one giant in that hall. Everything that she ever taught anyone, she taught in the back rooms."}},{"format":null,"id":"the-boy","options":[{"case":"You made the promise in her name, and he believed it.","catch":"Lateness costs points, and the workshop is for hundreds of children.","effects":{"crew":3,"giant":-2},"id":"a","next":[{"if":{"at_least":8,"at_most":null,"flag":null,"meter":"giant","not_flag":null},"to":"the-prize"},{"if":{"at_least":null,"at_most":null,"flag":"gave-bolt","meter":null,"not_flag":null},"to":"two-giants"},{"if":{"at_least":7,"at_most":null,"flag":null,"meter":"money","not_flag":null},"to":"the-rent"},{"if":null,"to":"the-town-square"}],"outcome":"She stops, looks down and points straight at him. His friends’ mouths fall open. You reach the judges out of breath, with three of your seven minutes left.","text":"To the boy, and reach the judges late.","value":"care"},{"case":"A whole town has worked all year for these seven minutes.","catch":"He will watch her walk the other way.","effects":{"crew":-2,"giant":2},"id":"b","next":[{"if":{"at_least":8,"at_most":null,"flag":null,"meter":"giant","not_flag":null},"to":"the-prize"},{"if":{"at_least":null,"at_most":null,"flag":"gave-bolt","meter":null,"not_flag":null},"to":"two-giants"},{"if":{"at_least":7,"at_most":null,"flag":null,"meter":"money","not_flag":null},"to":"the-rent"},{"if":null,"to":"the-town-square"}],"outcome":"She gives the best performance of her life. You spend all night on the letter. His reply is polite and four lines long, and he signs it with his full name.","text":"To the judges. She can write and say sorry.","value":"ambition"},{"case":"He should meet the real friend who answered every letter.","catch":"He loses the giant in front of his friends, and one rope has nobody on it.","effects":{"crew":1,"giant":-1},"id":"c","next":[{"if":{"at_least":8,"at_most":null,"flag":null,"meter":"giant","not_flag":null},"to":"the-prize"},{"if":{"at_least":null,"at_most":null,"flag":"gave-bolt","meter":null,"not_flag":null},"to":"two-giants"},{"if":{"at_least":7,"at_most":null,"flag":null,"meter":"money","not_flag":null},"to":"the-rent"},{"if":null,"to":"the-town-square"}],"outcome":"He listens, and asks if the part about soup was true. You say that it was. He thinks, then shakes your hand. Far away, the giant performs with one arm hanging still.","text":"To the judges, while one of you runs to tell him who wrote.","value":"candour"}],"situation":"Since spring you have answered children’s letters as the giant. She promised the lonely boy that she would say hello if he came to the sea, and his aunt has brought him. The crowd has them stuck at the bus station, and the only bus home leaves during your turn before the judges. Your turn cannot be moved, and starts in five minutes. Which way does she walk?","title":"Her Best Friend","twist":{"favours":"a","text":"He has brought two friends from school. They have come to see whether she really knows him."}},{"format":null,"id":"the-wind","options":[{"case":"Your town sees her, and she goes home undamaged.","catch":"After all that road, she cannot even stand up straight.","effects":{"crew":1,"giant":-1,"money":2},"id":"a","next":[{"if":{"at_least":8,"at_most":null,"flag":null,"meter":"giant","not_flag":null},"to":"the-prize"},{"if":{"at_least":null,"at_most":null,"flag":"gave-bolt","meter":null,"not_flag":null},"to":"two-giants"},{"if":{"at_least":7,"at_most":null,"flag":null,"meter":"money","not_flag":null},"to":"the-rent"},{"if":null,"to":"the-town-square"}],"outcome":"She looks like someone searching for her keys. Your town cheers until the roof rattles, and fills the hat. She will smell faintly of sardines for ever.","text":"In the fish market.","value":"caution"},{"case":"She was made for the open air, and the judges will never forget it.","catch":"You risk the maker’s finest work, and will need every rope that you can buy.","effects":{"crew":-1,"giant":2,"money":-2},"id":"b","next":[{"if":{"at_least":8,"at_most":null,"flag":null,"meter":"giant","not_flag":null},"to":"the-prize"},{"if":{"at_least":null,"at_most":null,"flag":"gave-bolt","meter":null,"not_flag":null},"to":"two-giants"},{"if":{"at_least":7,"at_most":null,"flag":null,"meter":"money","not_flag":null},"to":"the-rent"},{"if":null,"to":"the-town-square"}],"outcome":"You buy all the rope in the harbour. Her hair streams, she leans into the gale, and the judges stand up. Her left glove blows off and is last seen heading out to sea, waving.","text":"Outside, in the wind.","value":"ambition"},{"case":"Ten years of rent should not depend on who dares the weather.","catch":"The people who paid for her will miss it, and you pay for another night.","effects":{"crew":-1,"giant":1,"money":-1},"id":"c","next":[{"if":{"at_least":8,"at_most":null,"flag":null,"meter":"giant","not_flag":null},"to":"the-prize"},{"if":{"at_least":null,"at_most":null,"flag":"gave-bolt","meter":null,"not_flag":null},"to":"two-giants"},{"if":{"at_least":7,"at_most":null,"flag":null,"meter":"money","not_flag":null},"to":"the-rent"},{"if":null,"to":"the-town-square"}],"outcome":"The judges agree, and the smaller crews bring you breakfast. She performs beautifully, in still air, to strangers. Your town hears it described over the telephone.","text":"Tomorrow. Ask for the same calm day for every crew.","value":"fairness"}],"situation":"On contest day, a hard wind blows along the seafront. The crowd is moved well back, and each crew may choose. Perform in the open, and she may be blown over and smashed. Perform in the fish market, and she must bend under the roof. Or ask for everyone to wait until tomorrow, when the two hundred people who came from your town will have gone. Where does she perform?","title":"A Fresh Breeze","twist":{"favours":"b","text":"Three of the best giants have just chosen the fish market. Whoever goes outside will have the whole sky to herself."}}],"settings":[],"start":[{"if":null,"to":"seven-minutes"}],"title":"Autumn: The Festival of Giants","topics":[]}],"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":1,"id":"walking-the-giant","intro":"Your town’s old puppet maker is retiring, and the workshop where everyone learned to make things will close. She leaves you its keys and an unfinished wooden woman, six metres tall. In autumn, far away by the sea, the Festival of Giants offers a prize worth ten years’ rent. You have told the whole town that she will walk there. Look after the money, the crew and the giant. It takes twelve people just to make her turn round.","keywords":["theatre","craft","festival","travel","community","making things"],"meters":["money","crew","giant"],"settings":["work","volunteering","study","friends","family"],"title":"Walking the Giant","topics":["money","deadlines","quality","conflict","credit","secrets"]}},"retold":null}},"habits":[]},"retold":false,"rounds":3,"solo":false,"title":null},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798697279	\N	\N
4894580107706618771	0	uno	1	{"settings":{"backs":"hidden","catch_window":"timed","draw_until_playable":"off","false_catch":0,"flip":"in_place","forced_play":"off","jump_in":"off","opening":"number","preset":"house","scoring":"single","seven_zero":"off","stacking":"upward","target":500,"wild_draw":"enforced"},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798697278	1798697278	{"winners":[0],"places":[1,2]}
5874967720925984085	0	uno-flip	1	{"settings":{"backs":"hidden","catch_window":"timed","draw_until_playable":"off","false_catch":0,"flip":"in_place","forced_play":"off","jump_in":"off","opening":"number","preset":"house","scoring":"single","seven_zero":"off","stacking":"upward","target":500,"wild_draw":"enforced"},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798697278	\N	\N
6104879757799356674	0	uno	1	{"settings":{"backs":"shown","catch_window":"next_action","draw_until_playable":"off","false_catch":0,"flip":"turn_piles","forced_play":"off","jump_in":"off","opening":"any","preset":"official","scoring":"single","seven_zero":"off","stacking":"off","target":500,"wild_draw":"challenge"},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798697278	\N	\N
7447506801080716661	0	level10	1	{"settings":{"advance":"earned","all_wild_groups":"off","decks":1,"go_out":"any","levels":[1],"skip_target":"next","tie":"playoff","up_card":"keep","wild_swap":"off"},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798697278	\N	\N
8943120529846145388	0	hearts	1	{"settings":{"first_trick_points":false,"jack_of_diamonds":false,"moon":"add","passing":"rotating","queen_breaks_hearts":false,"target":10},"teams":[null,null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798697278	\N	\N
9179365995110110029	0	scenarios	1	{"settings":{"content":"library","mode":"quick","pace":"relaxed","programme":{"bill":{"scenarios":[{"source":{"kind":"erased"},"work":{"format":1,"id":"own-9ab09e603d88e295","options":[{"id":"1","text":""},{"id":"2","text":""},{"id":"3","text":""}],"situation":""}},{"source":{"kind":"library","matched":[]},"work":{"format":1,"id":"study-the-radio-voice","keywords":["drama","media","broadcasting","college","presentations"],"options":[{"case":"A voice is a tool. Get inside first, and change things later.","catch":"Whichever voice gets hired is the one you must keep.","id":"a","outcome":"A national station takes you. Your grandmother listens every night, proudly, and says that she would never have known it was you.","text":"The newsreader.","value":"ambition"},{"case":"Someone who sounds like you has to be first.","catch":"Most stations will stop listening after ten seconds.","id":"b","outcome":"Out of thirty stations, one replies. It gives you the traffic reports at five in the morning. Drivers from your home town ring in just to hear you say the street names.","text":"Your own, at full strength.","value":"candour"},{"case":"There are five times as many jobs, and you can talk how you like.","catch":"You came here to be on the air.","id":"c","outcome":"You have steady work within a month, and are very good. You spend your days writing lines for a presenter who, you discover, grew up three streets from you.","text":"Neither. Send your editing work and apply to be a producer.","value":"caution"}],"settings":["study"],"situation":"Your broadcasting tutor says, kindly, that your home accent will cost you jobs. After a term of drills you can sound like any newsreader, though it has started happening at home, where your little brother copies you at dinner. Tomorrow you make the one recording that goes to every station. Which voice do you use?","title":"The Radio Voice","tone":"serious","topics":["change","hiring"],"twist":{"favours":"b","text":"Your tutor drops a heavy box on her foot, and shouts in an accent exactly like yours."}}},{"source":{"kind":"library","matched":[]},"work":{"format":1,"id":"volunteering-plot-seventeen","keywords":["community garden","gardening","allotment","neighbourhood","waiting list"],"options":[{"case":"That plot is being used more than any other.","catch":"The family pays for your kindness, and he may come for years.","id":"a","outcome":"He comes for six more years, and the weeds seed into every plot around. The family stops ringing. You later take a plot from someone else, who asks what is special about 17.","text":"Leave it as it is, for as long as he comes.","value":"care"},{"case":"It is a place for growing food, and they have waited long enough.","catch":"He will see her plants dug up.","id":"b","outcome":"The family grows enough to feed half their building, and leaves beans on his bench. He uses it twice. He has taken one of her roses home, where it is not doing well.","text":"Give the plot to the family, and him a bench by the gate.","value":"fairness"},{"case":"It is the one piece of ground that you need no meeting about.","catch":"You lose ten years of good soil, and the rule is still broken.","id":"c","outcome":"They are planting by Sunday, and pull up your prize asparagus, thinking it is a weed. You now run a garden in which you have no garden. Sometimes you sit with him.","text":"Give the family your own plot, today.","value":"speed"}],"settings":["volunteering"],"situation":"In your community garden, a plot left untended for a year goes to the next person waiting. Plot 17 has been wild for two. Its gardener died, and her husband comes daily to sit in it, and will not have a stem touched. Next on the list is a family of five in a flat, who have waited four years. It is too small to divide, and planting starts this week. What do you do?","title":"Plot Seventeen","tone":"serious","topics":["loss","conflict"],"twist":{"favours":"b","text":"The waiting list was her idea. The rule about untended plots is in her handwriting."}}},{"source":{"kind":"library","matched":[]},"work":{"format":1,"id":"study-the-collapsed-jug","keywords":["art","pottery","evening class","design","ceramics"],"options":[{"case":"Half of art is noticing a good accident.","catch":"You may be known for ever for something you do not believe in.","id":"a","outcome":"Collapsing on purpose takes 53 attempts. All six sell. Your teacher, who has made perfect jugs for thirty years, is asked whether you were an influence.","text":"Six more disasters and a page about emptiness.","value":"ambition"},{"case":"These are what you came to learn, and you are proud of them.","catch":"She has seen jugs before.","id":"b","outcome":"She puts them in the gallery café, where they hold milk. Two hundred people a day use your work without looking at it. You find this oddly moving.","text":"Six proper jugs, and a note saying that the first one fell over.","value":"candour"},{"case":"It takes five minutes, and you can get on with learning handles.","catch":"You may never interest a gallery again.","id":"c","outcome":"It is shown as the only known work of a silent artist. Your handles come on beautifully. Someone writes an essay about why you gave up.","text":"The one jug, today, with no comment and no sequel.","value":"speed"}],"settings":["study"],"situation":"Your first jug in pottery class collapsed, months ago. A visiting gallery owner has stared at it for ten minutes and called it a fearless attack on the idea of pouring. She wants six more for a show, and a few words on what you meant. You have since learned to make proper jugs. What do you give her?","title":"The Jug That Fell Over","tone":"light","topics":["credit","quality"],"twist":{"favours":"a","text":"The show would pay for another year of classes. Without it, this term is your last."}}},{"source":{"kind":"library","matched":[]},"work":{"format":1,"id":"study-take-that-part-out","keywords":["history","interviews","research","dissertation","journalism"],"options":[{"case":"The other man never got to ask for anything to be taken out.","catch":"You use a signature against a frightened old man.","id":"a","outcome":"The town museum rewrites its display. The blamed man’s daughter brings you flowers. The miner stops going to his club, and no one there will be recorded again.","text":"Keep it in, and tell him that you are keeping it.","value":"fairness"},{"case":"He trusted you over a kitchen table, and the story is his.","catch":"Your work loses its heart, and the wrong man stays blamed.","id":"b","outcome":"You hand in something thin about canteens and pass. He sends you tomatoes every summer. You are the only other person who knows, and you often think about it.","text":"Remove it and erase the recording.","value":"care"},{"case":"The truth is kept safe until it cannot hurt him.","catch":"By then it may not help anyone either.","id":"c","outcome":"He agrees, and you lose a grade. The box goes on a shelf with a date on it. You pass the other family’s shop most weeks, and have taken to crossing the road.","text":"Remove it, and seal the recording in the archive for twenty years.","value":"caution"}],"settings":["study"],"situation":"For your history project, you recorded a retired miner admitting that he caused the flood that closed the mine. Another man has been blamed for fifty years. The miner gave written permission, and you built everything around his story. Changing the names would fool no one. Two days before you hand it in, he rings and asks you to take it out. What do you do?","title":"Take That Part Out","tone":"serious","topics":["secrets","deadlines"],"twist":{"favours":"a","text":"The man who was blamed is still alive. He is 88, and has always said that he shut that valve."}}},{"source":{"kind":"library","matched":[]},"work":{"format":1,"id":"friends-priced-by-weight","keywords":["restaurant","dinner","food","birthday"],"options":[{"case":"Six people ate it, and six people cheered when it came in.","catch":"Five of you pay for a decision you never made.","id":"a","outcome":"Everyone pays, slowly. The next two dinners are held at home and involve lentils. One friend keeps the fish as their phone background, to get their money’s worth.","text":"Divide it by six before your friend gets back.","value":"fairness"},{"case":"Your friend would lie awake over this for years.","catch":"There goes your weekend away.","id":"b","outcome":"It is a lovely end to the evening. Your friend tells everyone about the amazingly cheap fish, and books the same table for next month.","text":"Pay for the fish yourself, and call it your treat.","value":"care"},{"case":"A price that big should not be written that small.","catch":"Your friend will come back to a public argument about their mistake.","id":"c","outcome":"A third comes off, after half an hour with the whole room listening. Your friend stands behind a plant throughout. You need a new favourite restaurant.","text":"Call the manager and say that the menu is a trap.","value":"candour"}],"settings":["friends"],"situation":"Your friend ordered a fish for the table, having read the price with care. It was the price per hundred grams. The fish needed two waiters to carry it, all six of you ate it, and you took photographs. It costs a week’s pay. Your friend is washing their hands and has not seen the bill. The waiter gives it to you. What now?","title":"Priced by Weight","tone":"light","topics":["money"],"twist":{"favours":"c","text":"At the next table, a young couple are counting their money in front of the bones of a very large fish."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":"your team","milestone":null,"project":null},"format":1,"id":"work-step-up","keywords":["promotion","career","supervisor","team"],"options":[{"case":"You do not want it, and the boss should know the whole picture.","catch":"He may get it anyway, and hear what you said.","id":"a","outcome":"He gets it, along with a coach and a warning. He improves by about half. You keep the work you love, and are given the least lovable parts of it.","text":"Refuse, and say what you think of the other candidate.","value":"candour"},{"case":"You can make nine people’s days better just by being there.","catch":"You give up the thing you are best at.","id":"b","outcome":"They are happy, and soon forget what they were saved from. One complains about you. Some evenings you stay late and do a little of your old job, in secret.","text":"Accept, to protect the others, and change as little as you can.","value":"care"},{"case":"If you must lose the job you love, get something big for it.","catch":"Your friends wanted you in the job so that nothing would change.","id":"c","outcome":"The boss agrees. Results improve, and you find that you enjoy being in charge. One of the three who begged says that the other man would at least have left her shifts alone.","text":"Accept only if you can reorganise the whole place.","value":"ambition"}],"settings":["work"],"situation":"You love your work, and you are home by six. Now you are offered the job of leading your team: a tenth more pay, and none of the work you love. If you refuse, it goes to a capable colleague who has made two people cry. Three others have separately begged you to take it. The answer is due at noon. What is it?","title":"The Job Above Yours","tone":"serious","topics":["hiring","change"],"twist":{"favours":"a","text":"The last person to hold the job tells you that she also took it “just for a while, for the others”. That was sixteen years ago."}}},{"source":{"kind":"library","matched":[]},"work":{"format":1,"id":"family-the-pan","keywords":["chores","kitchen","housework","siblings"],"options":[{"case":"You could be eating in a quarter of an hour.","catch":"The household learns who gives in.","id":"a","outcome":"It takes four minutes, and the noodles are excellent. It is now known as your pan. People leave it in the sink for you, with a friendly nod.","text":"Wash it. It will take six minutes.","value":"speed"},{"case":"This has to be settled, or it will happen with every pan.","catch":"Other crimes may come to light.","id":"b","outcome":"It lasts two hours, and Dad is found guilty. Under questioning, your sister reveals what you did to the bathroom towel. Dad gets the pan. You get a month of mopping floors.","text":"Hold a trial after dinner, with witnesses.","value":"fairness"},{"case":"Whoever touches that pan owns it.","catch":"The thing in the sink is beginning to change.","id":"c","outcome":"You keep your innocence and grow tired of toast. On day sixteen Gran visits, washes it in silence, and looks at each of you in turn. You are included.","text":"Stay out of it, and eat toast.","value":"caution"}],"settings":["family"],"situation":"A burnt pan has been soaking in the sink for nine days. Your brother cooked in it, but your sister ate most of the food, and Dad was the one who said, “Leave it to soak.” Each has a strong case. You were away that night and are completely innocent. It is the only big pan, and you want noodles. What do you do?","title":"The Pan","tone":"light","topics":["conflict"],"twist":{"favours":"b","text":"You come across a photograph from that night. It clearly shows a fourth person, supposedly uninvolved, turning up the heat. It is Mum."}}},{"source":{"kind":"library","matched":[]},"work":{"format":1,"id":"work-the-lucky-typo","keywords":["marketing","shop","brand","design"],"options":[{"case":"People are deciding whether to trust you with details.","catch":"The whole budget stays in a van.","id":"a","outcome":"Eleven people stop, and one becomes a solid client. The bags go into storage, escape one by one, and are soon being seen all over town.","text":"No bags. Just leaflets and a bowl of mints.","value":"caution"},{"case":"Nobody has ever remembered a correct bag.","catch":"You are picking a company mascot while the boss is asleep.","id":"b","outcome":"You draw the longest queue of the fair and make no extra sales. Your most promising buyer now calls you “the snail people”. The costume is in your size, so it is your job.","text":"The bags, plus a snail costume. This is the brand now.","value":"ambition"},{"case":"A bag is for carrying things, and these ones work.","catch":"Whoever does read one will think you missed it.","id":"c","outcome":"All 5,000 go. The big buyer never notices. Some 140 other people email to point it out, which is the best response your mailing list has ever had.","text":"The bags, with a straight face. Nobody reads them.","value":"speed"}],"settings":["work"],"situation":"You ordered 5,000 cloth bags reading “Service with a smile”. They have arrived reading “Service with a snail”. There is no money to reprint. The trade fair opens tomorrow, your boss is on a plane, and the rival stand has a coffee machine. What goes on the table?","title":"The Lucky Typo","tone":"light","topics":["customers","quality"],"twist":{"favours":"a","text":"The biggest buyer at the fair once dropped a supplier over a misplaced apostrophe. Her stand faces yours."}}},{"source":{"kind":"library","matched":[]},"work":{"format":1,"id":"family-where-is-he","keywords":["grandparents","caring","memory","visits"],"options":[{"case":"She should not have to lose him every day.","catch":"It is exactly what she made you promise not to do.","id":"a","outcome":"She rolls her eyes and says that is just like him. Her afternoons are peaceful. Each evening she puts a plate aside, and one of you has to clear it away.","text":"“He’s working late. He said to start without him.”","value":"care"},{"case":"It is her marriage and her grief, and you gave your word.","catch":"You will break the same news hundreds of times.","id":"b","outcome":"Some days she weeps. Some days she says, “I thought so,” and tells you something you never knew. The younger ones begin to visit only in the mornings.","text":"“He died, Gran. I miss him too.”","value":"candour"},{"case":"You neither lie to her nor hurt her.","catch":"She has asked a plain question, and can tell when it is dodged.","id":"c","outcome":"It works four days in five, and you learn every step of one dance long ago. On the fifth she grips your wrist and asks why nobody will tell her anything.","text":"Never answer. Ask her how they met.","value":"caution"}],"settings":["family"],"situation":"Gran’s memory is failing. Most afternoons she asks when Grandad will be home. He died three years ago. When she hears the truth, she grieves as if it were new, then talks about him clearly for an hour. Long ago she made you promise never to lie to her. The family wants one answer that all will give. She is asking now. What do you say?","title":"When Is He Coming Home?","tone":"serious","topics":["health","loss"],"twist":{"favours":"a","text":"The nurse says that Gran forgets the words within the hour, but the feeling stays until bedtime, without her knowing why."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":"the community club","milestone":null,"project":"the new hall"},"format":1,"id":"volunteering-one-short-of-a-meeting","keywords":["committee","club","residents","association","meetings"],"options":[{"case":"They should know how thin the support really is.","catch":"They may draw the obvious conclusion.","id":"a","outcome":"They give you the week and two thirds of the money. The shock brings 52 members to the next meeting, all with views on how you nearly lost it.","text":"Write to the funder that only nineteen came, and ask for a week.","value":"candour"},{"case":"He is nearly in the building, and has never disagreed with anything.","catch":"The official record will be a work of fiction.","id":"b","outcome":"You are home by ten, and the grant arrives. From then on, anyone who loses an argument asks, thoughtfully, whether a car park is a room.","text":"Count the man asleep in the car park as present.","value":"speed"},{"case":"A member is a member, and he is the first ever to ask.","catch":"You have three hours, and he has found a pencil.","id":"c","outcome":"The vote passes at two minutes to midnight, with three amendments of his. He comes to every meeting after that. Within two years he is in charge, and has abolished your role.","text":"Sign him up, and give him the papers and a chair.","value":"fairness"}],"settings":["volunteering"],"situation":"The rules of the community club require twenty members at any vote. You must vote by midnight to accept a grant for the new hall. At nine, you have nineteen. One more is asleep outside in a car, and his wife forbids you to wake him. Then the pizza arrives. Anyone may join on the spot, and the delivery rider is willing, but wants to read all 84 pages first. What do you do?","title":"One Short of a Meeting","tone":"light","topics":["deadlines","money"],"twist":{"favours":"c","text":"The rider mentions that he is in his final year of law, and that page one already has a problem."}}},{"source":{"kind":"library","matched":[]},"work":{"format":1,"id":"work-the-impossible-errand","keywords":["apprentices","new starters","crew","trainees","traditions"],"options":[{"case":"She should hear it today, from the person who did it.","catch":"You will watch the glow go out.","id":"a","outcome":"She laughs a little too late, and you pay the bill. From now on she checks that everything you ask for exists, including Thursday’s meeting.","text":"“It was a joke, and the joke is now on me.”","value":"candour"},{"case":"She did a splendid job, and can go on feeling that she did.","catch":"Everyone must keep this up for as long as she stays.","id":"b","outcome":"The whole team keeps the secret. The bucket is, annoyingly, rather comfortable. A year later you hear her telling a new starter that the ordinary kind is bad for the wrist.","text":"“At last.” Pay for it yourself and use it every day.","value":"care"},{"case":"She found something that does not exist, in three days.","catch":"The boss will ask how you discovered this.","id":"c","outcome":"She cuts costs by a tenth and is soon senior to you. The boss bans all traditions, including the nice one with the pastries. The bucket stands by her door, where you can see it.","text":"“Come with me.” Tell the boss that she should do all the buying.","value":"ambition"}],"settings":["work"],"situation":"By tradition, every new starter is sent to find a left-handed bucket, and comes back in ten minutes, laughing. This one has been gone since Tuesday. She has rung fourteen suppliers, and has just returned, glowing, with a bucket made to order and a bill for a week’s pay. You sent her. What do you say?","title":"The Left-Handed Bucket","tone":"light","topics":["hiring","secrets"],"twist":{"favours":"a","text":"The bucket maker has asked her to give a short talk at a trade evening, on the needs of left-handed workers. She has started on the slides."}}},{"source":{"kind":"library","matched":[]},"work":{"format":1,"id":"volunteering-one-medal","keywords":["volunteers","award","committee","club"],"options":[{"case":"Twenty-two years is a debt, and there may never be another medal.","catch":"It honours turning up, over the two who kept you open.","id":"a","outcome":"The speech is four words long, and the hall stands to applaud. Feeling that the job is complete, your winner retires. Nobody else knows where the storeroom key is.","text":"The one who puts out the chairs.","value":"fairness"},{"case":"Holding people together is real work, and it never gets counted.","catch":"On paper, you are giving a medal for being nice.","id":"b","outcome":"It is the most popular choice you have ever made, except with the winner, who hates a fuss. The fundraiser moves on in June. The medal now props open the kitchen door.","text":"The one who makes the tea.","value":"care"},{"case":"Without that money there would be no chairs. And this winner will use the publicity.","catch":"Everyone who has put up with them must now clap.","id":"c","outcome":"Your winner corners the mayor and gets a three-year grant. They stay, and have many more ideas. Two long-serving helpers switch to a different day.","text":"The one who tripled your income.","value":"ambition"}],"settings":["volunteering"],"situation":"The mayor will give a medal to one person from your community hall, and you must send a name by noon. One volunteer has silently put out the chairs for twenty-two years. Another arrived last year, annoyed everybody and tripled your income. A third makes the tea, and is the reason that nobody has quit. Whose name do you send?","title":"Only One Medal","tone":"serious","topics":["credit","conflict"],"twist":{"favours":"c","text":"A bigger charity is courting the fundraiser, who was heard saying that nobody here has ever said thank you."}}},{"source":{"kind":"library","matched":[]},"work":{"format":1,"id":"work-the-rule-nobody-explains","keywords":["rules","procedures","team","operations","new starters"],"options":[{"case":"A rule with no reason is only a habit.","catch":"Somebody once felt the need to underline it twice.","id":"a","outcome":"The tape arrives. Nothing happens, and everyone gets an hour back. From then on, whatever goes wrong, including the weather, someone says, “Well, we did order on a Wednesday.”","text":"Order the tape, and cross out the rule.","value":"speed"},{"case":"Perhaps nothing goes wrong because the rule is working.","catch":"The new starter learns to stop asking why.","id":"b","outcome":"You manage with string. Three years later you overhear the same new starter explaining the rule to someone newer, with a confident reason that she has completely made up.","text":"Wait until Thursday, as your ancestors did.","value":"caution"},{"case":"There are probably dozens, and you could be free of them all.","catch":"You will find the important ones by experience.","id":"c","outcome":"Out go 34 rules, and 32 are never missed. Work has never been quicker. You now know why the back window must stay shut, and so do the pigeons.","text":"Suspend every rule that no one can explain, and see what breaks.","value":"ambition"}],"settings":["work"],"situation":"A new starter asks why supplies are never ordered on a Wednesday. You begin to explain and find that you cannot. Neither can anyone else. The rule is in the handbook, in capitals, underlined twice, and costs everyone an awkward hour a week. Its author retired to a boat and cannot be reached. It is Wednesday, and you are out of tape. What now?","title":"Never on a Wednesday","tone":"light","topics":["change","quality"],"twist":{"favours":"b","text":"In the oldest copy of the handbook, someone has pencilled beside the rule: “We also thought it would be fine.”"}}},{"source":{"kind":"library","matched":[]},"work":{"format":1,"id":"volunteering-back-too-soon","keywords":["event","volunteers","festival","organisers","club"],"options":[{"case":"A friend should say it to their face and bear the anger.","catch":"You overrule an adult about their own health.","id":"a","outcome":"They come as a visitor, have a restful day and post you a list of thirty-one faults. Their partner sends flowers. Next year they volunteer for someone else.","text":"Tell them you saw the car park, and that this year it is no.","value":"candour"},{"case":"It is their body and their judgement. Everyone else is treating them like glass.","catch":"You will spend the day watching them, and you answer for the crowd too.","id":"b","outcome":"They have a glorious morning and sleep in a van from two, with the only set of keys. It takes a week to recover. They say it was the day they stopped being a patient.","text":"Give them the job, exactly as before.","value":"care"},{"case":"They are safe, present and important, and nobody has to say why.","catch":"They have invented jobs like that for other people.","id":"c","outcome":"They see through it at once and play along. Run from a chair, by radio, the day has never gone better. They are very polite to you now.","text":"Invent a grand job at a desk, and say you need them there.","value":"caution"}],"settings":["volunteering"],"situation":"Your chief organiser is back, eight weeks after a heart operation, and wants to run the summer fair as always. That means twelve hours on foot. They say the thought of it got them through hospital, and that the doctor said to keep active. Today they had to sit down halfway across the car park. What do you do?","title":"Back on Duty","tone":"serious","topics":["health","deadlines"],"twist":{"favours":"a","text":"Their partner rings and begs you to be the one who says no. At home, nobody dares."}}}]},"habits":[]},"retold":false,"rounds":3,"solo":false,"title":null},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798697279	\N	\N
\.
COPY public.members (team_id, key, profile_id, hidden) FROM stdin;
7719671545871075028	0	1	f
7719671545871075028	1	2	f
\.
COPY public.model_requests (made_at) FROM stdin;
\.
COPY public.nodes (id, address, expires_at) FROM stdin;
\.
COPY public.parlor_schema (version) FROM stdin;
8
\.
COPY public.passes (secret_hash, kind, profile_id, expires_at) FROM stdin;
\.
COPY public.profiles (id, name, created_at, invited, guardian_id, look, is_program, language) FROM stdin;
1	Ana	1798697278	t	\N	{}	f	\N
2	Ben	1798697278	t	\N	{"face":"fox","tint":"sky"}	f	es
\.
COPY public.quotations (report_id, profile_id, text) FROM stdin;
1	2	{"group_choice":0,"mode":"quick","options":[["Borrow one.",null],["Close.",null],["Sell toast.",null]],"situation":"The oven dies at five.","title":""}
\.
COPY public.regulars (table_id, key, profile_id, has_left, has_played, wins, dealing, wait, wish, original_id, plays_on) FROM stdin;
730431070859946582	0	1	f	t	0	"if_here"	-1	\N	\N	\N
2832492320603738992	0	1	f	t	0	"if_here"	-1	\N	\N	\N
2832492320603738992	1	2	f	t	0	"if_here"	-1	\N	\N	\N
3068361499157825913	0	1	f	t	0	"if_here"	-1	\N	\N	\N
3068361499157825913	1	2	f	t	0	"if_here"	-1	\N	\N	\N
4894580107706618771	0	1	f	t	1	"if_here"	-1	\N	\N	\N
4894580107706618771	1	2	f	t	0	"if_here"	-1	\N	\N	\N
5874967720925984085	0	1	f	t	0	"if_here"	-1	\N	\N	\N
5874967720925984085	1	2	f	t	0	"if_here"	-1	\N	\N	\N
6104879757799356674	0	1	f	t	0	"if_here"	-1	\N	\N	\N
6104879757799356674	1	2	f	t	0	"if_here"	-1	\N	\N	\N
7447506801080716661	0	1	f	t	0	"if_here"	-1	\N	\N	\N
7447506801080716661	1	2	f	t	0	"if_here"	-1	\N	\N	\N
8943120529846145388	0	1	f	t	0	"if_here"	-1	\N	\N	\N
8943120529846145388	1	2	f	t	0	"if_here"	-1	\N	\N	\N
9179365995110110029	0	1	f	t	0	"if_here"	-1	\N	\N	\N
9179365995110110029	1	2	f	t	0	"if_here"	-1	\N	\N	\N
\.
COPY public.remarks (table_id, match_number, number, profile_id, text) FROM stdin;
\.
COPY public.removals (table_id, key, profile_id) FROM stdin;
\.
COPY public.report_parts (report_id, seat, profile_id, part) FROM stdin;
1	0	1	{"final_choice":0,"first":0,"mirror":null,"reads":[{"confidence":"hunch","option":0,"points":2,"reader":0,"subject":1,"verdict":"hit"}],"reason":"","runner_up":1,"stance":"stand"}
1	1	2	{"final_choice":0,"first":0,"mirror":null,"reads":[{"confidence":"hunch","option":0,"points":2,"reader":1,"subject":0,"verdict":"hit"}],"reason":"","runner_up":1,"stance":"stand"}
2	0	1	{"final_choice":0,"first":0,"mirror":null,"reads":[{"confidence":"hunch","option":0,"points":2,"reader":0,"subject":1,"verdict":"hit"}],"reason":"","runner_up":1,"stance":"stand"}
2	1	2	{"final_choice":0,"first":0,"mirror":null,"reads":[{"confidence":"hunch","option":0,"points":2,"reader":1,"subject":0,"verdict":"hit"}],"reason":"","runner_up":1,"stance":"stand"}
\.
COPY public.reports (id, game, team_id, filed_at, shared, digest) FROM stdin;
1	scenarios	7719671545871075028	1798697279	{"group_choice":0,"mode":"quick","options":[["",null],["",null],["",null]],"situation":"","title":""}	\N
2	scenarios	7719671545871075028	1798697279	{"group_choice":0,"mode":"campaign","options":[["The bus driver’s.","fairness"],["The mattress seller’s.","ambition"],["The one in the sketch.","care"]],"situation":"The giant has everything except a face, and there is wood for one attempt. The owner of the mattress shop will pay for half your journey if the face is hers. The schoolchildren have held a vote and chosen their bus driver. The old maker says nothing, but has left out a sketch that she drew thirty years ago. Whose face do you carve?","title":"One Block of Wood"}	\N
\.
COPY public.results (table_id, number, season, game, finished_at, placings) FROM stdin;
4894580107706618771	1	1	uno	1704089278	[[0,1,true,null,false],[1,2,false,null,false]]
\.
COPY public.rule_sets (profile_id, game, name, rules_version, settings) FROM stdin;
1	level10	Short	1	{"advance":"earned","all_wild_groups":"off","decks":1,"go_out":"any","levels":[3,1],"skip_target":"next","tie":"playoff","up_card":"keep","wild_swap":"off"}
\.
COPY public.saved_progress (profile_id, game, progress, rules_version) FROM stdin;
1	conversation	{"deck":["T>D:chatter","C>C","T>C","C>T","T>T","C>C","T>C","C>T","T>T","C>C"],"endings":[]}	1
\.
COPY public.seats (table_id, seat, key, profile_id, bot_name, bot_skill, team, has_left, wins) FROM stdin;
730431070859946582	0	0	1	\N	\N	\N	f	0
2832492320603738992	0	0	1	\N	\N	\N	f	0
2832492320603738992	1	1	2	\N	\N	\N	f	0
3068361499157825913	0	0	1	\N	\N	\N	f	0
3068361499157825913	1	1	2	\N	\N	\N	f	0
4894580107706618771	0	0	1	\N	\N	\N	f	0
4894580107706618771	1	1	2	\N	\N	\N	f	0
5874967720925984085	0	0	1	\N	\N	\N	f	0
5874967720925984085	1	1	2	\N	\N	\N	f	0
6104879757799356674	0	0	1	\N	\N	\N	f	0
6104879757799356674	1	1	2	\N	\N	\N	f	0
7447506801080716661	0	0	1	\N	\N	\N	f	0
7447506801080716661	1	1	2	\N	\N	\N	f	0
8943120529846145388	0	0	1	\N	\N	\N	f	0
8943120529846145388	1	1	2	\N	\N	\N	f	0
8943120529846145388	2	2	\N	Pip	normal	\N	f	0
9179365995110110029	0	0	1	\N	\N	\N	f	0
9179365995110110029	1	1	2	\N	\N	\N	f	0
\.
COPY public.secrets (name, secret) FROM stdin;
origins	\\x7b22736861726564223a22687474703a2f2f3132372e302e302e313a3337373731222c226f776e223a22687474703a2f2f3132372e302e302e313a3337373731227d
\.
COPY public.seen (profile_id, content_id, last_report) FROM stdin;
1	own-9ab09e603d88e295	1
1	walking-the-giant	2
2	own-9ab09e603d88e295	1
2	walking-the-giant	2
\.
COPY public.set_aside (table_id, match_number, game, rules_version, settings, starter_id, team_id, title, seats) FROM stdin;
\.
COPY public.subscriptions (token_hash, endpoint, p256dh, auth) FROM stdin;
\.
COPY public.tables (id, code, node_id, epoch, game, status, settings, teams, seating, lifespan, locked, adjourned, host_id, starter_id, team_id, title, stand_ins, turn_seconds, paused, hides_invitation, hints, matches_played, seats_given, first_seq, active_at, match_number, rules_version, name, owner_id, listed_team_id, tv_code, lasts, guarded, used_at, other_rules, chat_from, season, season_began_after, night_at, night_zone, night_weekly, remind_at, take_backs) FROM stdin;
730431070859946582	J7NN6T	\N	0	conversation	playing	{"mode":"journey"}	0	"interleaved"	"personal"	t	f	1	\N	\N	\N	t	\N	f	f	f	0	1	0	1704089278	0	1	\N	1	\N	\N	f	f	1704089278	{}	0	1	0	\N	\N	\N	\N	t
2832492320603738992	NG4FDG	\N	0	conversation	playing	{"mode":"coop"}	0	"interleaved"	"weeks"	f	f	1	\N	\N	\N	t	\N	f	f	f	0	2	0	1704089278	0	1	\N	1	\N	\N	f	f	1704089278	{}	1	1	0	\N	\N	\N	\N	t
3068361499157825913	G3K6HM	\N	0	scenarios	playing	{"content":"library","mode":"campaign","pace":"relaxed","retold":false,"rounds":3,"solo":false,"title":null}	0	"interleaved"	"campaign"	f	t	1	1	7719671545871075028	Walking the Giant	t	\N	f	f	f	0	2	0	1704089279	0	1	\N	1	7719671545871075028	\N	f	f	1704089279	{}	1	1	0	\N	\N	\N	\N	t
4894580107706618771	9DGHH9	\N	0	uno	finished	{"backs":"hidden","catch_window":"timed","draw_until_playable":"off","false_catch":0,"flip":"in_place","forced_play":"off","jump_in":"off","opening":"number","preset":"house","scoring":"single","seven_zero":"off","stacking":"upward","target":500,"wild_draw":"enforced"}	0	"interleaved"	"weeks"	f	f	1	\N	\N	\N	t	\N	f	f	f	1	2	0	1704089278	0	1	\N	1	\N	\N	t	f	1704089278	{}	1	1	0	\N	\N	\N	\N	t
5874967720925984085	NJ4YJF	\N	0	uno-flip	playing	{"backs":"hidden","catch_window":"timed","draw_until_playable":"off","false_catch":0,"flip":"in_place","forced_play":"off","jump_in":"off","opening":"number","preset":"house","scoring":"single","seven_zero":"off","stacking":"upward","target":500,"wild_draw":"enforced"}	0	"interleaved"	"weeks"	f	f	1	\N	\N	\N	t	\N	f	f	f	0	2	0	1704089278	0	1	\N	1	\N	\N	f	f	1704089278	{}	1	1	0	\N	\N	\N	\N	t
6104879757799356674	W36W6F	\N	0	uno	playing	{"backs":"shown","catch_window":"next_action","draw_until_playable":"off","false_catch":0,"flip":"turn_piles","forced_play":"off","jump_in":"off","opening":"any","preset":"official","scoring":"single","seven_zero":"off","stacking":"off","target":500,"wild_draw":"challenge"}	0	"interleaved"	"weeks"	f	f	1	\N	\N	\N	t	\N	f	f	f	0	2	0	1704089278	0	1	\N	1	\N	\N	f	f	1704089278	{}	1	1	0	\N	\N	\N	\N	t
7447506801080716661	PRWM9Y	\N	0	level10	playing	{"advance":"earned","all_wild_groups":"off","decks":1,"go_out":"any","levels":[1],"skip_target":"next","tie":"playoff","up_card":"keep","wild_swap":"off"}	0	"interleaved"	"weeks"	f	f	1	\N	\N	\N	t	\N	f	f	f	0	2	0	1704089278	0	1	\N	1	\N	\N	f	f	1704089278	{}	1	1	0	\N	\N	\N	\N	t
8943120529846145388	JK7CHX	\N	0	hearts	playing	{"first_trick_points":false,"jack_of_diamonds":false,"moon":"add","passing":"rotating","queen_breaks_hearts":false,"target":10}	0	"interleaved"	"weeks"	f	f	1	\N	\N	\N	t	\N	f	f	f	0	3	0	1704089278	0	1	\N	1	\N	\N	f	f	1704089278	{}	1	1	0	\N	\N	\N	\N	t
9179365995110110029	FDWFCQ	\N	0	scenarios	playing	{"content":"library","mode":"quick","pace":"relaxed","retold":false,"rounds":3,"solo":false,"title":null}	0	"interleaved"	"evening"	f	f	1	1	7719671545871075028	\N	t	\N	f	f	f	0	2	0	1704089279	0	1	\N	1	7719671545871075028	\N	f	f	1704089279	{}	1	1	0	\N	\N	\N	\N	t
\.
COPY public.teams (id, revision, name, owner_id, invitation, members_given) FROM stdin;
7719671545871075028	2	The Ovens	1	81f3966fc644b42f586d21e9	2
\.
COPY public.transfers (token_hash, secret_hash, created_at, used) FROM stdin;
\.
COPY public.writings (number, context_id, id, content) FROM stdin;
\.
SELECT pg_catalog.setval('public.contexts_id_seq', 1, true);
SELECT pg_catalog.setval('public.dilemmas_number_seq', 1, true);
SELECT pg_catalog.setval('public.nodes_id_seq', 1, false);
SELECT pg_catalog.setval('public.profiles_id_seq', 2, true);
SELECT pg_catalog.setval('public.reports_id_seq', 2, true);
SELECT pg_catalog.setval('public.writings_number_seq', 1, false);
ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_pkey PRIMARY KEY (table_id, number);
ALTER TABLE ONLY public.contexts
    ADD CONSTRAINT contexts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.contexts
    ADD CONSTRAINT contexts_profile_id_key UNIQUE (profile_id);
ALTER TABLE ONLY public.contexts
    ADD CONSTRAINT contexts_team_id_key UNIQUE (team_id);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.dilemmas
    ADD CONSTRAINT dilemmas_id_key UNIQUE (id);
ALTER TABLE ONLY public.dilemmas
    ADD CONSTRAINT dilemmas_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (table_id, match_number, number);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.excerpts
    ADD CONSTRAINT excerpts_pkey PRIMARY KEY (table_id, match_number, content_id);
ALTER TABLE ONLY public.saved_progress
    ADD CONSTRAINT keepsakes_pkey PRIMARY KEY (profile_id, game);
ALTER TABLE ONLY public.match_players
    ADD CONSTRAINT match_players_pkey PRIMARY KEY (table_id, match_number, seat);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (table_id, match_number);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (team_id, key);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (secret_hash);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.quotations
    ADD CONSTRAINT quotations_pkey PRIMARY KEY (report_id);
ALTER TABLE ONLY public.regulars
    ADD CONSTRAINT regulars_pkey PRIMARY KEY (table_id, key);
ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_pkey PRIMARY KEY (table_id, match_number, number);
ALTER TABLE ONLY public.removals
    ADD CONSTRAINT removals_pkey PRIMARY KEY (table_id, key);
ALTER TABLE ONLY public.report_parts
    ADD CONSTRAINT report_parts_pkey PRIMARY KEY (report_id, seat);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (table_id, number);
ALTER TABLE ONLY public.rule_sets
    ADD CONSTRAINT rule_sets_pkey PRIMARY KEY (profile_id, game, name);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (table_id, seat);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.seen
    ADD CONSTRAINT seen_pkey PRIMARY KEY (profile_id, content_id);
ALTER TABLE ONLY public.set_aside
    ADD CONSTRAINT set_aside_pkey PRIMARY KEY (table_id, match_number);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_endpoint_key UNIQUE (endpoint);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_code_key UNIQUE (code);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.teams
    ADD CONSTRAINT teams_invitation_key UNIQUE (invitation);
ALTER TABLE ONLY public.teams
    ADD CONSTRAINT teams_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_secret_hash_key UNIQUE (secret_hash);
ALTER TABLE ONLY public.writings
    ADD CONSTRAINT writings_id_context_id_key UNIQUE (id, context_id);
ALTER TABLE ONLY public.writings
    ADD CONSTRAINT writings_pkey PRIMARY KEY (number);
CREATE INDEX chat_by_profile ON public.chat USING btree (profile_id);
CREATE INDEX devices_by_profile ON public.devices USING btree (profile_id);
CREATE INDEX dilemmas_by_author ON public.dilemmas USING btree (author_id);
CREATE INDEX dilemmas_by_profile ON public.dilemmas USING btree (profile_id);
CREATE INDEX dilemmas_by_team ON public.dilemmas USING btree (team_id);
CREATE INDEX erasures_by_profile ON public.erasures USING btree (profile_id);
CREATE INDEX excerpts_by_profile ON public.excerpts USING btree (profile_id);
CREATE INDEX matches_by_finish ON public.matches USING btree (finished_at) WHERE (finished_at IS NOT NULL);
CREATE INDEX matches_by_profile ON public.match_players USING btree (profile_id);
CREATE INDEX members_by_profile ON public.members USING btree (profile_id);
CREATE UNIQUE INDEX passes_by_profile ON public.passes USING btree (profile_id, kind);
CREATE UNIQUE INDEX personal_tables ON public.tables USING btree (host_id, game) WHERE (lifespan = '"personal"'::text);
CREATE INDEX profiles_by_guardian ON public.profiles USING btree (guardian_id) WHERE (guardian_id IS NOT NULL);
CREATE INDEX quotations_by_profile ON public.quotations USING btree (profile_id);
CREATE INDEX regulars_by_original ON public.regulars USING btree (original_id) WHERE (original_id IS NOT NULL);
CREATE INDEX regulars_by_profile ON public.regulars USING btree (profile_id);
CREATE INDEX remarks_by_profile ON public.remarks USING btree (profile_id);
CREATE INDEX removals_by_profile ON public.removals USING btree (profile_id);
CREATE INDEX report_parts_by_profile ON public.report_parts USING btree (profile_id, report_id);
CREATE INDEX reports_by_team ON public.reports USING btree (team_id);
CREATE INDEX seats_by_profile ON public.seats USING btree (profile_id);
CREATE INDEX set_aside_by_team ON public.set_aside USING btree (team_id) WHERE (team_id IS NOT NULL);
CREATE INDEX tables_by_host ON public.tables USING btree (host_id);
CREATE INDEX tables_by_idleness ON public.tables USING btree (lasts, active_at);
CREATE INDEX tables_by_listed_team ON public.tables USING btree (listed_team_id) WHERE (listed_team_id IS NOT NULL);
CREATE INDEX tables_by_reminder ON public.tables USING btree (remind_at) WHERE (remind_at IS NOT NULL);
CREATE INDEX tables_by_team ON public.tables USING btree (team_id) WHERE (team_id IS NOT NULL);
CREATE UNIQUE INDEX tables_by_tv_code ON public.tables USING btree (tv_code) WHERE (tv_code IS NOT NULL);
CREATE INDEX teams_by_owner ON public.teams USING btree (owner_id);
CREATE INDEX writings_by_context ON public.writings USING btree (context_id);
ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.contexts
    ADD CONSTRAINT contexts_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.contexts
    ADD CONSTRAINT contexts_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.dilemmas
    ADD CONSTRAINT dilemmas_author_id_fkey FOREIGN KEY (author_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.dilemmas
    ADD CONSTRAINT dilemmas_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.dilemmas
    ADD CONSTRAINT dilemmas_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.excerpts
    ADD CONSTRAINT excerpts_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.excerpts
    ADD CONSTRAINT excerpts_table_id_match_number_fkey FOREIGN KEY (table_id, match_number) REFERENCES public.matches(table_id, match_number) ON DELETE CASCADE;
ALTER TABLE ONLY public.saved_progress
    ADD CONSTRAINT keepsakes_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.match_players
    ADD CONSTRAINT match_players_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.match_players
    ADD CONSTRAINT match_players_table_id_first_seq_fkey FOREIGN KEY (table_id, match_number) REFERENCES public.matches(table_id, match_number) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.quotations
    ADD CONSTRAINT quotations_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.quotations
    ADD CONSTRAINT quotations_report_id_fkey FOREIGN KEY (report_id) REFERENCES public.reports(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.regulars
    ADD CONSTRAINT regulars_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.regulars
    ADD CONSTRAINT regulars_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_table_id_match_number_number_fkey FOREIGN KEY (table_id, match_number, number) REFERENCES public.entries(table_id, match_number, number) ON DELETE CASCADE;
ALTER TABLE ONLY public.removals
    ADD CONSTRAINT removals_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.removals
    ADD CONSTRAINT removals_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.report_parts
    ADD CONSTRAINT report_parts_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.report_parts
    ADD CONSTRAINT report_parts_report_id_fkey FOREIGN KEY (report_id) REFERENCES public.reports(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rule_sets
    ADD CONSTRAINT rule_sets_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seen
    ADD CONSTRAINT seen_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.set_aside
    ADD CONSTRAINT set_aside_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_token_hash_fkey FOREIGN KEY (token_hash) REFERENCES public.devices(token_hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.profiles(id);
ALTER TABLE ONLY public.teams
    ADD CONSTRAINT teams_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.profiles(id);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_token_hash_fkey FOREIGN KEY (token_hash) REFERENCES public.devices(token_hash) ON DELETE CASCADE;
ALTER TABLE ONLY public.writings
    ADD CONSTRAINT writings_context_id_fkey FOREIGN KEY (context_id) REFERENCES public.contexts(id) ON DELETE CASCADE;
