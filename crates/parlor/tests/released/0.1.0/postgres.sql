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
CREATE TABLE public.entries (
    table_id bigint NOT NULL,
    seq bigint NOT NULL,
    entry text NOT NULL
);
CREATE TABLE public.keepsakes (
    profile_id bigint NOT NULL,
    game text NOT NULL,
    keepsake text NOT NULL
);
CREATE TABLE public.match_players (
    table_id bigint NOT NULL,
    first_seq bigint NOT NULL,
    seat bigint NOT NULL,
    profile_id bigint,
    bot_name text,
    bot_skill text
);
CREATE TABLE public.matches (
    table_id bigint NOT NULL,
    first_seq bigint NOT NULL,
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
CREATE TABLE public.profiles (
    id bigint NOT NULL,
    name text NOT NULL,
    created_at bigint NOT NULL
);
ALTER TABLE public.profiles ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.profiles_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.remarks (
    table_id bigint NOT NULL,
    seq bigint NOT NULL,
    profile_id bigint NOT NULL,
    text bytea NOT NULL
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
    shared text NOT NULL
);
ALTER TABLE public.reports ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reports_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
    content_id text NOT NULL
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
    context_version bigint,
    context text,
    stand_ins boolean NOT NULL,
    turn_seconds bigint,
    paused boolean NOT NULL,
    hides_invitation boolean NOT NULL,
    hints boolean NOT NULL,
    matches_played bigint NOT NULL,
    seats_given bigint NOT NULL,
    first_seq bigint NOT NULL,
    active_at bigint NOT NULL,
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
    content text NOT NULL,
    played boolean NOT NULL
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
3238880316116949881	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
3604765974187056524	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
6265923172438390911	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
6266532061697507048	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
6875966364825322826	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
7235996591282318154	0	0	1	\\x476f6f64206c75636b2c2042656e20f09f8d80
\.
COPY public.contexts (id, team_id, profile_id, version, context) FROM stdin;
1	1998105319437303168	\N	1	{"avoided":[],"description":"We are two people who run a small bakery by the harbour, and argue about the opening hours.","setting":"work","use_model":false,"wanted":[],"words":{"audience":null,"group":null,"milestone":null,"project":null}}
\.
COPY public.devices (token_hash, profile_id, created_at, platform, seen_at) FROM stdin;
\\x32c51b1831e591db4262f5d711ceb9eefc21dabfcd783a488112e9be02dfd8ad	1	1798352739	"web"	1798352739
\\x76657e962e824ad5bd741f64b8e56e9da1e3d2457d6d2797e8c84ddb3fe55211	2	1798352739	"web"	1798352739
\.
COPY public.entries (table_id, seq, entry) FROM stdin;
3238880316116949881	1	{"at":0,"kind":"tell","news":{"attendance":{"present":[0,1],"host":0}}}
3238880316116949881	2	{"at":2,"kind":"act","seat":1,"action":{"option":0,"type":"choose"}}
3238880316116949881	3	{"at":2,"kind":"act","seat":0,"action":{"option":0,"type":"choose"}}
3238880316116949881	4	{"at":3,"kind":"act","seat":1,"action":{"option":1,"type":"runner_up"}}
3238880316116949881	5	{"at":4,"kind":"act","seat":0,"action":{"option":1,"type":"runner_up"}}
3238880316116949881	6	{"at":5,"kind":"act","seat":1,"action":{"confidence":"hunch","option":0,"subject":0,"type":"read"}}
3238880316116949881	7	{"at":6,"kind":"act","seat":0,"action":{"confidence":"hunch","option":0,"subject":1,"type":"read"}}
3238880316116949881	8	{"at":7,"kind":"act","seat":1,"action":{"type":"lock_in"}}
3238880316116949881	9	{"at":8,"kind":"act","seat":0,"action":{"type":"lock_in"}}
3238880316116949881	10	{"at":9,"kind":"act","seat":1,"action":{"type":"ready"}}
3238880316116949881	11	{"at":10,"kind":"act","seat":0,"action":{"type":"ready"}}
3238880316116949881	12	{"at":11,"kind":"act","seat":1,"action":{"type":"ready"}}
3238880316116949881	13	{"at":12,"kind":"act","seat":0,"action":{"type":"ready"}}
3238880316116949881	14	{"at":14,"kind":"act","seat":1,"action":{"stance":"stand","type":"answer"}}
3238880316116949881	15	{"at":14,"kind":"act","seat":0,"action":{"stance":"stand","type":"answer"}}
3238880316116949881	16	{"at":16,"kind":"act","seat":1,"action":{"type":"ready"}}
3238880316116949881	17	{"at":17,"kind":"act","seat":0,"action":{"type":"ready"}}
3238880316116949881	18	{"at":19,"kind":"act","seat":1,"action":{"option":0,"type":"choose"}}
3238880316116949881	19	{"at":19,"kind":"act","seat":0,"action":{"option":0,"type":"choose"}}
3238880316116949881	20	{"at":20,"kind":"act","seat":1,"action":{"option":1,"type":"runner_up"}}
3238880316116949881	21	{"at":21,"kind":"act","seat":0,"action":{"option":1,"type":"runner_up"}}
3238880316116949881	22	{"at":22,"kind":"act","seat":1,"action":{"confidence":"hunch","option":0,"subject":0,"type":"read"}}
3238880316116949881	23	{"at":23,"kind":"act","seat":0,"action":{"confidence":"hunch","option":0,"subject":1,"type":"read"}}
3238880316116949881	24	{"at":24,"kind":"act","seat":1,"action":{"type":"lock_in"}}
3238880316116949881	25	{"at":25,"kind":"act","seat":0,"action":{"type":"lock_in"}}
3238880316116949881	26	{"at":28,"kind":"tell","news":{"attendance":{"present":[],"host":0}}}
3604765974187056524	1	{"at":1,"kind":"act","seat":0,"action":{"from":"deck","type":"draw"}}
3604765974187056524	2	{"at":2,"kind":"act","seat":0,"action":{"groups":[{"cards":["G1","B1","W"],"number":1},{"cards":["R3","B3","W"],"number":3}],"type":"lay_down"}}
3604765974187056524	3	{"at":4,"kind":"act","seat":0,"action":{"cards":["W"],"group":0,"type":"hit"}}
3604765974187056524	4	{"at":5,"kind":"act","seat":0,"action":{"card":"G9","type":"discard"}}
3604765974187056524	5	{"at":6,"kind":"act","seat":1,"action":{"from":"deck","type":"draw"}}
3604765974187056524	6	{"at":7,"kind":"act","seat":1,"action":{"card":"B2","type":"discard"}}
3604765974187056524	7	{"at":8,"kind":"act","seat":0,"action":{"from":"deck","type":"draw"}}
3604765974187056524	8	{"at":9,"kind":"act","seat":0,"action":{"card":"S","type":"discard"}}
3604765974187056524	9	{"at":10,"kind":"act","seat":0,"action":{"from":"deck","type":"draw"}}
6075542911560664417	1	{"at":0,"kind":"tell","news":{"attendance":{"present":[0,1],"host":0}}}
6075542911560664417	2	{"at":2,"kind":"act","seat":0,"action":{"type":"ready"}}
6075542911560664417	3	{"at":3,"kind":"act","seat":1,"action":{"type":"ready"}}
6075542911560664417	4	{"at":4,"kind":"act","seat":1,"action":{"option":0,"type":"choose"}}
6075542911560664417	5	{"at":5,"kind":"act","seat":0,"action":{"option":0,"type":"choose"}}
6075542911560664417	6	{"at":6,"kind":"act","seat":1,"action":{"option":1,"type":"runner_up"}}
6075542911560664417	7	{"at":7,"kind":"act","seat":0,"action":{"option":1,"type":"runner_up"}}
6075542911560664417	8	{"at":8,"kind":"act","seat":1,"action":{"confidence":"hunch","option":0,"subject":0,"type":"read"}}
6075542911560664417	9	{"at":9,"kind":"act","seat":0,"action":{"confidence":"hunch","option":0,"subject":1,"type":"read"}}
6075542911560664417	10	{"at":10,"kind":"act","seat":1,"action":{"type":"lock_in"}}
6075542911560664417	11	{"at":11,"kind":"act","seat":0,"action":{"type":"lock_in"}}
6075542911560664417	12	{"at":13,"kind":"act","seat":1,"action":{"type":"ready"}}
6075542911560664417	13	{"at":13,"kind":"act","seat":0,"action":{"type":"ready"}}
6075542911560664417	14	{"at":15,"kind":"act","seat":0,"action":{"type":"ready"}}
6075542911560664417	15	{"at":16,"kind":"act","seat":1,"action":{"type":"ready"}}
6075542911560664417	16	{"at":17,"kind":"act","seat":0,"action":{"stance":"stand","type":"answer"}}
6075542911560664417	17	{"at":18,"kind":"act","seat":1,"action":{"stance":"stand","type":"answer"}}
6075542911560664417	18	{"at":20,"kind":"act","seat":1,"action":{"type":"ready"}}
6075542911560664417	19	{"at":21,"kind":"act","seat":0,"action":{"type":"ready"}}
6075542911560664417	20	{"at":22,"kind":"act","seat":1,"action":{"option":0,"type":"choose"}}
6075542911560664417	21	{"at":23,"kind":"act","seat":0,"action":{"option":0,"type":"choose"}}
6075542911560664417	22	{"at":24,"kind":"act","seat":1,"action":{"option":1,"type":"runner_up"}}
6075542911560664417	23	{"at":25,"kind":"act","seat":0,"action":{"option":1,"type":"runner_up"}}
6075542911560664417	24	{"at":26,"kind":"act","seat":1,"action":{"confidence":"hunch","option":0,"subject":0,"type":"read"}}
6075542911560664417	25	{"at":27,"kind":"act","seat":0,"action":{"confidence":"hunch","option":0,"subject":1,"type":"read"}}
6075542911560664417	26	{"at":28,"kind":"act","seat":1,"action":{"type":"lock_in"}}
6075542911560664417	27	{"at":29,"kind":"act","seat":0,"action":{"type":"lock_in"}}
6075542911560664417	28	{"at":30,"kind":"act","seat":0,"action":{"type":"ready"}}
6075542911560664417	29	{"at":31,"kind":"act","seat":1,"action":{"type":"ready"}}
6075542911560664417	30	{"at":32,"kind":"act","seat":1,"action":{"type":"ready"}}
6075542911560664417	31	{"at":33,"kind":"act","seat":0,"action":{"type":"ready"}}
6075542911560664417	32	{"at":34,"kind":"tell","news":"adjourned"}
6075542911560664417	33	{"at":36,"kind":"tell","news":{"attendance":{"present":[],"host":0}}}
6265923172438390911	1	{"at":1,"kind":"act","seat":0,"action":{"deck":"starting","type":"choose_deck"}}
6265923172438390911	2	{"at":2,"kind":"act","seat":1,"action":{"deck":"starting","type":"choose_deck"}}
6265923172438390911	3	{"at":3,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
6265923172438390911	4	{"at":5,"kind":"act","seat":1,"action":{"card":0,"type":"play"}}
6265923172438390911	5	{"at":6,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
6265923172438390911	6	{"at":7,"kind":"act","seat":1,"action":{"card":0,"type":"play"}}
6265923172438390911	7	{"at":8,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
6266532061697507048	1	{"at":1,"kind":"act","seat":0,"action":{"card":15701,"color":"red","type":"play"}}
6266532061697507048	2	{"at":4,"kind":"act","seat":1,"action":{"card":224919,"type":"play"}}
6266532061697507048	3	{"at":6,"kind":"act","seat":0,"action":{"card":134078,"type":"play"}}
6266532061697507048	4	{"at":8,"kind":"act","seat":1,"action":{"type":"take"}}
6266532061697507048	5	{"at":9,"kind":"act","seat":0,"action":{"card":173537,"type":"play"}}
6266532061697507048	6	{"at":10,"kind":"act","seat":1,"action":{"card":350785,"type":"play"}}
6266532061697507048	7	{"at":11,"kind":"act","seat":0,"action":{"card":212996,"color":"red","type":"play"}}
6266532061697507048	8	{"at":13,"kind":"act","seat":1,"action":{"type":"take"}}
6266532061697507048	9	{"at":14,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	10	{"at":15,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	11	{"at":16,"kind":"act","seat":1,"action":{"card":665450,"type":"play"}}
6266532061697507048	12	{"at":18,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	13	{"at":19,"kind":"act","seat":0,"action":{"card":291914,"type":"play"}}
6266532061697507048	14	{"at":20,"kind":"act","seat":1,"action":{"card":476651,"type":"play"}}
6266532061697507048	15	{"at":21,"kind":"act","seat":0,"action":{"card":55160,"type":"play"}}
6266532061697507048	16	{"at":22,"kind":"act","seat":1,"action":{"card":287852,"type":"play"}}
6266532061697507048	17	{"at":23,"kind":"act","seat":0,"action":{"card":94619,"type":"play"}}
6266532061697507048	18	{"at":25,"kind":"act","seat":1,"action":{"card":413718,"type":"play"}}
6266532061697507048	19	{"at":26,"kind":"act","seat":0,"action":{"card":1024818,"type":"play"}}
6266532061697507048	20	{"at":27,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	21	{"at":28,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	22	{"at":29,"kind":"act","seat":1,"action":{"card":539584,"type":"play"}}
6266532061697507048	23	{"at":30,"kind":"act","seat":0,"action":{"card":331373,"type":"play"}}
6266532061697507048	24	{"at":31,"kind":"act","seat":1,"action":{"card":728383,"color":"red","type":"play"}}
6266532061697507048	25	{"at":32,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	26	{"at":34,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	27	{"at":35,"kind":"act","seat":1,"action":{"card":980115,"type":"play"}}
6266532061697507048	28	{"at":36,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	29	{"at":37,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	30	{"at":38,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	31	{"at":39,"kind":"act","seat":1,"action":{"card":1043048,"type":"play"}}
6266532061697507048	32	{"at":40,"kind":"act","seat":1,"action":{"card":854249,"type":"play"}}
6266532061697507048	33	{"at":41,"kind":"act","seat":1,"action":{"card":791316,"type":"play"}}
6266532061697507048	34	{"at":42,"kind":"act","seat":1,"action":{"card":602517,"type":"play"}}
6266532061697507048	35	{"at":43,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	36	{"at":44,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	37	{"at":45,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	38	{"at":46,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	39	{"at":47,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	40	{"at":48,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	41	{"at":53,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	42	{"at":54,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	43	{"at":56,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	44	{"at":57,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	45	{"at":58,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	46	{"at":59,"kind":"act","seat":0,"action":{"card":528668,"type":"play"}}
6266532061697507048	47	{"at":60,"kind":"act","seat":1,"action":{"card":120338,"type":"play"}}
6266532061697507048	48	{"at":61,"kind":"act","seat":0,"action":{"card":489209,"type":"play"}}
6266532061697507048	49	{"at":62,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	50	{"at":63,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	51	{"at":65,"kind":"act","seat":0,"action":{"card":370832,"type":"play"}}
6266532061697507048	52	{"at":66,"kind":"act","seat":1,"action":{"card":57405,"type":"play"}}
6266532061697507048	53	{"at":67,"kind":"act","seat":1,"action":{"card":917182,"type":"play"}}
6266532061697507048	54	{"at":68,"kind":"act","seat":1,"action":{"card":183271,"type":"play"}}
6266532061697507048	55	{"at":69,"kind":"act","seat":0,"action":{"card":410291,"type":"play"}}
6266532061697507048	56	{"at":70,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	57	{"at":71,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	58	{"at":72,"kind":"act","seat":0,"action":{"card":252455,"type":"play"}}
6266532061697507048	59	{"at":73,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	60	{"at":74,"kind":"act","seat":1,"action":{"card":372070,"type":"play"}}
6266532061697507048	61	{"at":75,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	62	{"at":76,"kind":"act","seat":0,"action":{"card":568127,"type":"play"}}
6266532061697507048	63	{"at":77,"kind":"act","seat":1,"action":{"card":246204,"type":"play"}}
6266532061697507048	64	{"at":79,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	65	{"at":80,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	66	{"at":81,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	67	{"at":82,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	68	{"at":83,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	69	{"at":84,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	70	{"at":85,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	71	{"at":86,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	72	{"at":87,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	73	{"at":88,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	74	{"at":89,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	75	{"at":90,"kind":"act","seat":1,"action":{"card":560869,"type":"play"}}
6266532061697507048	76	{"at":91,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	77	{"at":92,"kind":"act","seat":0,"action":{"card":725963,"type":"play"}}
6266532061697507048	78	{"at":93,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	79	{"at":94,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	80	{"at":95,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	81	{"at":96,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	82	{"at":97,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	83	{"at":98,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	84	{"at":99,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	85	{"at":100,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	86	{"at":101,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	87	{"at":102,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	88	{"at":103,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	89	{"at":104,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	90	{"at":105,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	91	{"at":106,"kind":"act","seat":0,"action":{"card":883799,"type":"play"}}
6266532061697507048	92	{"at":107,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	93	{"at":108,"kind":"act","seat":0,"action":{"card":923258,"color":"red","type":"play"}}
6266532061697507048	94	{"at":109,"kind":"act","seat":1,"action":{"type":"take"}}
6266532061697507048	95	{"at":110,"kind":"act","seat":0,"action":{"card":647045,"type":"play"}}
6266532061697507048	96	{"at":111,"kind":"act","seat":1,"action":{"card":309137,"type":"play"}}
6266532061697507048	97	{"at":113,"kind":"act","seat":0,"action":{"card":607586,"type":"play"}}
6266532061697507048	98	{"at":114,"kind":"act","seat":1,"action":{"card":435003,"type":"play"}}
6266532061697507048	99	{"at":115,"kind":"act","seat":0,"action":{"card":686504,"type":"play"}}
6266532061697507048	100	{"at":116,"kind":"act","seat":1,"action":{"card":623802,"type":"play"}}
6266532061697507048	101	{"at":117,"kind":"act","seat":0,"action":{"type":"take"}}
6266532061697507048	102	{"at":118,"kind":"act","seat":1,"action":{"card":1001400,"color":"red","type":"play"}}
6266532061697507048	103	{"at":119,"kind":"act","seat":0,"action":{"card":804881,"type":"play"}}
6266532061697507048	104	{"at":121,"kind":"act","seat":1,"action":{"card":686735,"type":"play"}}
6266532061697507048	105	{"at":122,"kind":"act","seat":0,"action":{"card":844340,"type":"play"}}
6266532061697507048	106	{"at":123,"kind":"act","seat":1,"action":{"card":497936,"type":"play"}}
6266532061697507048	107	{"at":124,"kind":"act","seat":0,"action":{"card":449750,"type":"play"}}
6266532061697507048	108	{"at":125,"kind":"act","seat":1,"action":{"card":749668,"type":"play"}}
6266532061697507048	109	{"at":126,"kind":"act","seat":0,"action":{"card":71977,"color":"red","type":"play"}}
6266532061697507048	110	{"at":127,"kind":"act","seat":1,"action":{"type":"take"}}
6266532061697507048	111	{"at":129,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	112	{"at":130,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	113	{"at":131,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	114	{"at":132,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	115	{"at":133,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	116	{"at":134,"kind":"act","seat":0,"action":{"card":190354,"type":"play"}}
6266532061697507048	117	{"at":135,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	118	{"at":136,"kind":"act","seat":1,"action":{"card":330422,"type":"play"}}
6266532061697507048	119	{"at":138,"kind":"act","seat":1,"action":{"card":15757,"type":"play"}}
6266532061697507048	120	{"at":139,"kind":"act","seat":1,"action":{"card":78690,"type":"play"}}
6266532061697507048	121	{"at":140,"kind":"act","seat":0,"action":{"card":765422,"type":"play"}}
6266532061697507048	122	{"at":141,"kind":"act","seat":1,"action":{"card":938467,"type":"play"}}
6266532061697507048	123	{"at":142,"kind":"act","seat":0,"action":{"card":962717,"type":"play"}}
6266532061697507048	124	{"at":143,"kind":"act","seat":1,"action":{"card":812601,"type":"play"}}
6266532061697507048	125	{"at":144,"kind":"act","seat":0,"action":{"card":150895,"type":"play"}}
6266532061697507048	126	{"at":145,"kind":"act","seat":1,"action":{"card":875534,"type":"play"}}
6266532061697507048	127	{"at":145,"kind":"act","seat":0,"action":{"card":32518,"type":"play"}}
6266532061697507048	128	{"at":146,"kind":"act","seat":1,"action":{"card":267489,"type":"play"}}
6266532061697507048	129	{"at":147,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	130	{"at":148,"kind":"act","seat":0,"action":{"card":229813,"color":"red","type":"play"}}
6266532061697507048	131	{"at":149,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	132	{"at":150,"kind":"act","seat":1,"action":{"card":393355,"type":"play"}}
6266532061697507048	133	{"at":152,"kind":"act","seat":0,"action":{"card":1002176,"type":"play"}}
6266532061697507048	134	{"at":153,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	135	{"at":154,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	136	{"at":155,"kind":"act","seat":0,"action":{"card":1041635,"type":"play"}}
6266532061697507048	137	{"at":156,"kind":"act","seat":1,"action":{"card":141623,"type":"play"}}
6266532061697507048	138	{"at":157,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	139	{"at":158,"kind":"act","seat":0,"action":{"card":269272,"color":"red","type":"play"}}
6266532061697507048	140	{"at":159,"kind":"act","seat":1,"action":{"type":"take"}}
6266532061697507048	141	{"at":160,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	142	{"at":161,"kind":"act","seat":0,"action":{"card":308731,"type":"play"}}
6266532061697507048	143	{"at":162,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	144	{"at":162,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	145	{"at":163,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	146	{"at":164,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	147	{"at":165,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	148	{"at":166,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	149	{"at":167,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	150	{"at":168,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	151	{"at":169,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	152	{"at":170,"kind":"act","seat":1,"action":{"type":"pass"}}
6266532061697507048	153	{"at":171,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	154	{"at":172,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	155	{"at":173,"kind":"act","seat":1,"action":{"type":"draw"}}
6266532061697507048	156	{"at":174,"kind":"act","seat":1,"action":{"card":959752,"type":"play"}}
6266532061697507048	157	{"at":175,"kind":"act","seat":0,"action":{"card":111436,"type":"play"}}
6266532061697507048	158	{"at":176,"kind":"act","seat":1,"action":{"card":519221,"type":"play"}}
6266532061697507048	159	{"at":177,"kind":"act","seat":0,"action":{"card":427108,"type":"play"}}
6266532061697507048	160	{"at":178,"kind":"act","seat":1,"action":{"card":582154,"type":"play"}}
6266532061697507048	161	{"at":179,"kind":"act","seat":0,"action":{"card":348190,"type":"play"}}
6266532061697507048	162	{"at":181,"kind":"act","seat":1,"action":{"card":204556,"type":"play"}}
6266532061697507048	163	{"at":182,"kind":"act","seat":1,"action":{"card":456288,"type":"play"}}
6266532061697507048	164	{"at":183,"kind":"act","seat":0,"action":{"type":"draw"}}
6266532061697507048	165	{"at":184,"kind":"act","seat":0,"action":{"type":"pass"}}
6266532061697507048	166	{"at":185,"kind":"act","seat":1,"action":{"card":708020,"type":"play"}}
6266532061697507048	167	{"at":186,"kind":"act","seat":0,"action":{"card":387649,"type":"play"}}
6266532061697507048	168	{"at":187,"kind":"act","seat":1,"action":{"type":"take"}}
6266532061697507048	169	{"at":188,"kind":"act","seat":0,"action":{"card":466567,"type":"play"}}
6875966364825322826	1	{"at":1,"kind":"act","seat":0,"action":{"card":15701,"color":"red","type":"play"}}
6875966364825322826	2	{"at":2,"kind":"act","seat":1,"action":{"card":224919,"type":"play"}}
6875966364825322826	3	{"at":3,"kind":"act","seat":0,"action":{"card":134078,"type":"play"}}
6875966364825322826	4	{"at":4,"kind":"act","seat":1,"action":{"card":287852,"type":"play"}}
6875966364825322826	5	{"at":5,"kind":"act","seat":0,"action":{"card":55160,"type":"play"}}
6875966364825322826	6	{"at":6,"kind":"act","seat":1,"action":{"card":602517,"type":"play"}}
6875966364825322826	7	{"at":7,"kind":"act","seat":1,"action":{"card":413718,"type":"play"}}
6875966364825322826	8	{"at":8,"kind":"act","seat":1,"action":{"card":350785,"type":"play"}}
6875966364825322826	9	{"at":9,"kind":"act","seat":0,"action":{"card":173537,"type":"play"}}
7235996591282318154	1	{"at":1,"kind":"act","seat":0,"action":{"card":15701,"color":"red","type":"play"}}
7235996591282318154	2	{"at":2,"kind":"act","seat":1,"action":{"card":224919,"type":"play"}}
7235996591282318154	3	{"at":3,"kind":"act","seat":0,"action":{"card":134078,"type":"play"}}
7235996591282318154	4	{"at":4,"kind":"act","seat":0,"action":{"card":173537,"type":"play"}}
7235996591282318154	5	{"at":6,"kind":"act","seat":1,"action":{"card":350785,"type":"play"}}
7235996591282318154	6	{"at":6,"kind":"act","seat":0,"action":{"card":212996,"color":"red","type":"play"}}
7235996591282318154	7	{"at":8,"kind":"act","seat":1,"action":{"type":"take"}}
7235996591282318154	8	{"at":8,"kind":"act","seat":0,"action":{"type":"draw"}}
7235996591282318154	9	{"at":9,"kind":"act","seat":0,"action":{"type":"pass"}}
7910440426318259370	1	{"at":0,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
7910440426318259370	2	{"at":1,"kind":"expire"}
7910440426318259370	3	{"at":2,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
7910440426318259370	4	{"at":3,"kind":"expire"}
7910440426318259370	5	{"at":4,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
7910440426318259370	6	{"at":5,"kind":"expire"}
7910440426318259370	7	{"at":6,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
7910440426318259370	8	{"at":7,"kind":"expire"}
7910440426318259370	9	{"at":8,"kind":"act","seat":0,"action":{"type":"continue"}}
7910440426318259370	10	{"at":9,"kind":"act","seat":0,"action":{"replace":0,"take":0,"type":"swap"}}
7910440426318259370	11	{"at":10,"kind":"act","seat":0,"action":{"to":"quillmarket","type":"travel"}}
7910440426318259370	12	{"at":12,"kind":"act","seat":0,"action":{"type":"talk","with":"odalys"}}
7910440426318259370	13	{"at":13,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
7910440426318259370	14	{"at":14,"kind":"expire"}
7910440426318259370	15	{"at":15,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
7910440426318259370	16	{"at":16,"kind":"expire"}
7910440426318259370	17	{"at":17,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
7910440426318259370	18	{"at":18,"kind":"act","seat":0,"action":{"type":"continue"}}
7910440426318259370	19	{"at":19,"kind":"act","seat":0,"action":{"replace":0,"take":0,"type":"swap"}}
7910440426318259370	20	{"at":21,"kind":"act","seat":0,"action":{"type":"talk","with":"fenwick"}}
7910440426318259370	21	{"at":22,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
7910440426318259370	22	{"at":23,"kind":"expire"}
7910440426318259370	23	{"at":24,"kind":"act","seat":0,"action":{"card":0,"type":"play"}}
7910440426318259370	24	{"at":26,"kind":"act","seat":0,"action":{"type":"continue"}}
7910440426318259370	25	{"at":27,"kind":"act","seat":0,"action":{"replace":0,"take":0,"type":"swap"}}
7910440426318259370	26	{"at":28,"kind":"act","seat":0,"action":{"to":"tallow-ford","type":"travel"}}
7910440426318259370	27	{"at":30,"kind":"act","seat":0,"action":{"to":"quillmarket","type":"travel"}}
7910440426318259370	28	{"at":32,"kind":"act","seat":0,"action":{"to":"tallow-ford","type":"travel"}}
7910440426318259370	29	{"at":34,"kind":"act","seat":0,"action":{"to":"quillmarket","type":"travel"}}
7910440426318259370	30	{"at":35,"kind":"act","seat":0,"action":{"to":"tallow-ford","type":"travel"}}
\.
COPY public.keepsakes (profile_id, game, keepsake) FROM stdin;
1	conversation	{"deck":["T>D:chatter","C>C","T>C","C>T","T>T","C>C","T>C","C>T","T>T","C>C"],"endings":[]}
\.
COPY public.match_players (table_id, first_seq, seat, profile_id, bot_name, bot_skill) FROM stdin;
3238880316116949881	0	0	1	\N	\N
3238880316116949881	0	1	2	\N	\N
3604765974187056524	0	0	1	\N	\N
3604765974187056524	0	1	2	\N	\N
6075542911560664417	0	0	1	\N	\N
6075542911560664417	0	1	2	\N	\N
6265923172438390911	0	0	1	\N	\N
6265923172438390911	0	1	2	\N	\N
6266532061697507048	0	0	1	\N	\N
6266532061697507048	0	1	2	\N	\N
6875966364825322826	0	0	1	\N	\N
6875966364825322826	0	1	2	\N	\N
7235996591282318154	0	0	1	\N	\N
7235996591282318154	0	1	2	\N	\N
7910440426318259370	0	0	1	\N	\N
\.
COPY public.matches (table_id, first_seq, game, rules_version, setup, started_at, finished_at, outcome) FROM stdin;
3238880316116949881	0	scenarios	1	{"settings":{"content":"library","mode":"quick","pace":"relaxed","programme":{"bill":{"scenarios":[{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":1,"id":"family-secret-recipe","keywords":["baking","cooking","grandparents","family"],"options":[{"case":"Gran loves being a legend, and everyone loves having one.","catch":"Your uncle will go on failing for ever.","effects":{},"id":"a","next":[],"outcome":"The legend lives. Attempt ninety has beetroot in it, and you have to finish your slice. By attempt one hundred he is a superb baker who thinks he is useless.","set":[],"text":"Bury the boxes and never tell a soul.","value":"care"},{"case":"Eleven years is enough. He has earned the answer.","catch":"It is Gran’s secret, and he has a very loud face.","effects":{},"id":"b","next":[],"outcome":"He sits on the stairs for some time. On Sunday he serves a perfect copy, and he and Gran stare at each other like spies. He never bakes anything else again.","set":[],"text":"Quietly show your uncle one box.","value":"fairness"},{"case":"Go to the person herself. She may be tired of pretending.","catch":"She will know that you know, with every slice.","effects":{},"id":"c","next":[],"outcome":"She announces it at tea, and everyone howls. She looks ten years younger. The cake is exactly the same, but now there is always some left over.","set":[],"text":"Tell Gran what you found, and that you think she should own up.","value":"candour"}],"settings":["family"],"situation":"Gran’s chocolate cake is a family legend, and she has never told anyone the recipe. Your uncle has spent eleven years trying to copy it. Today, taking out her recycling, you find six empty boxes of supermarket cake mix. In the kitchen, your uncle is about to begin attempt number ninety. What do you do?","title":"Gran’s Secret Recipe","topics":["secrets","credit"],"twist":{"favours":"b","text":"Your uncle has just paid a deposit on a £400 baking course. He says it is his last hope."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":null,"milestone":null,"project":"the group report"},"format":1,"id":"study-the-missing-member","keywords":["coursework","group","university","students"],"options":[{"case":"The form asks a question, and the tutor can judge the answer.","catch":"You gain from their best work while reporting them.","effects":{},"id":"a","next":[],"outcome":"They scrape a pass and are called in for a talk, which they later say they needed. Your own feedback praises just two pages, at length.","set":[],"text":"Use the pages and write down exactly what happened.","value":"candour"},{"case":"Everyone gets marked on what they really did.","catch":"You hand in worse work, and leave them to face it alone.","effects":{},"id":"b","next":[],"outcome":"The three of you get a decent mark that feels entirely yours. They win an extension, lose their summer to it, and beat you by four points.","set":[],"text":"Hand in your own version, and let them ask to submit alone.","value":"fairness"},{"case":"People do not vanish for fun, and it costs you no marks.","catch":"Six weeks of your evenings count the same as their two pages.","effects":{},"id":"c","next":[],"outcome":"You all get a top mark. They never explain, but a year later they put you up for a month without being asked. One of the other two will not work with you again.","set":[],"text":"Use the pages and sign for equal shares.","value":"care"}],"settings":["study"],"situation":"Four of you were meant to share the work on the group report. One vanished for six weeks, so three of you did the lot. The night before the deadline they reappear, very sorry, with no explanation and two pages that are better than anything you wrote. You must all sign a form saying who did what. What do you put forward?","title":"The Fourth Name","topics":["credit","deadlines","conflict"],"twist":{"favours":"c","text":"One of the others reminds you that last year it was you who went quiet for a fortnight, and nobody put it on a form."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":"the judges","group":null,"milestone":null,"project":null},"format":1,"id":"study-the-demo","keywords":["presentation","science","engineering","demo"],"options":[{"case":"It really did work, and that is what you should be marked on.","catch":"Everyone will wonder why it is unplugged.","effects":{},"id":"a","next":[],"outcome":"You come a solid second. The only question is how many takes the video needed. You say forty-one, and a teammate says “a few” at the same moment.","set":[],"text":"Play the video, with the robot standing nobly beside it.","value":"caution"},{"case":"If it works in the room, nothing else today comes close.","catch":"The front row is within range.","effects":{},"id":"b","next":[],"outcome":"It butters the toast perfectly, pauses, and throws it over a partition. You come fourth. It is the only entry anyone remembers, and you all have to attend a safety course.","set":[],"text":"Run it live and hope.","value":"ambition"},{"case":"You learned more from the disasters than from the one slice.","catch":"You tell the people marking you that it does not work.","effects":{},"id":"c","next":[],"outcome":"You get the biggest laugh of the day and the lowest mark for results. Someone at the back offers a summer job to whoever made the chart of throwing distances.","set":[],"text":"Give a talk on every way it has failed, with the sleeve.","value":"candour"}],"settings":["study","work"],"situation":"Your team has built a robot that butters toast. In five minutes you show it to the judges. Last night it worked once, perfectly, and you have the video. This morning it has thrown two slices at the wall and buttered a sleeve. You have one slot of three minutes. How do you use it?","title":"It Worked Last Night","topics":["quality","deadlines"],"twist":{"favours":"a","text":"The team before you goes live. Their machine does nothing for three minutes, and you see a zero being written down."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":1,"id":"work-the-reference","keywords":["hiring","people","management","references"],"options":[{"case":"A small firm is betting a salary on your word.","catch":"A stranger hears it before your colleague ever has.","effects":{},"id":"a","next":[],"outcome":"The owner hires them anyway, for a smaller role on less pay, and they do well. The owner also tells them what you said. They ask why you never mentioned it.","set":[],"text":"“Not for this job.” Then say what they are good at.","value":"candour"},{"case":"You should not settle someone’s future in one phone call.","catch":"The owner will fill the silence with something.","effects":{},"id":"b","next":[],"outcome":"The owner imagines a scandal and picks someone else. Your colleague stays, and asks you to help work out what went wrong. It is the first useful talk you two have had.","set":[],"text":"Say that you can only confirm dates and job title.","value":"caution"},{"case":"People change in new places, and you never gave them the chance here.","catch":"You may be posting your problem to someone smaller.","effects":{},"id":"c","next":[],"outcome":"They get the job, and customers adore them. Months later you meet someone from that firm who looks tired, and who stays late redoing a lovely colleague’s work.","set":[],"text":"“I would love to work with them again.” It is true, in a way.","value":"care"}],"settings":["work"],"situation":"A lovely colleague is not good at their job. You have been redoing their work for a year, and they have no idea. Now they have applied to a small firm elsewhere and named you as a referee. The owner rings, and ends with one question. “Would you hire them again?” What do you say?","title":"The Reference","topics":["hiring","quality","secrets"],"twist":{"favours":"c","text":"The owner adds that the new job is about two-thirds looking after people, and only one-third paperwork."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":1,"id":"family-holiday-jar","keywords":["savings","children","holiday","home","family"],"options":[{"case":"Nobody saves coins for three years to buy something dull.","catch":"One weekend, and it is gone.","effects":{},"id":"a","next":[],"outcome":"It rains, a gull takes a whole fish, and you talk about it for years. You come home to find the washing machine in the hall. It is the launderette until spring.","set":[],"text":"Book the seaside tonight, before anyone gets sensible.","value":"speed"},{"case":"Having money ready means nobody has to lie awake.","catch":"The children put in their pocket money, and get clean socks.","effects":{},"id":"b","next":[],"outcome":"The machine lasts another fourteen months, out of spite. The new one is paid for without a worry. Nobody under eighteen ever puts a coin in the jar again.","set":[],"text":"Keep it for the day the washing machine dies.","value":"caution"},{"case":"It belongs to all of you, and nobody gets outvoted.","catch":"One big thing becomes several small ones.","effects":{},"id":"c","next":[],"outcome":"Everyone gets something they really wanted. The grown-ups’ shares go on a repair. The youngest’s goes on a second-hand drum kit.","set":[],"text":"Split it equally, and let everyone spend their own share.","value":"fairness"},{"case":"You might earn enough for everything, and you would do it together.","catch":"You might end up with no money and a lot of batter.","effects":{},"id":"d","next":[],"outcome":"After six Saturdays you have £510 and a waffle iron. The middle child turns out to be a frighteningly good boss. Nobody can face a waffle.","set":[],"text":"Spend it on a lemonade and waffle stall, and try to double it.","value":"ambition"}],"settings":["family"],"situation":"For three years everyone has dropped coins into a giant jar, without ever agreeing what it was for. Tonight you count it. There is £480. The grown-ups are thinking of the washing machine, which has started to walk. The children are thinking of the seaside. Everyone has already been told no about a dog. What do you do with it?","title":"What the Jar Is For","topics":["money","change"],"twist":{"favours":"d","text":"Your street is holding a market every Saturday this summer. Pitches are free, and nobody is selling food."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":null,"milestone":"the open day","project":null},"format":1,"id":"volunteering-banner-misprint","keywords":["event","community","campaign","fundraising"],"options":[{"case":"It will say the right thing, and you have fifty other jobs.","catch":"It will look dreadful, and the printer will not take it back.","effects":{},"id":"a","next":[],"outcome":"The donor admires your thrift and renews. Then the sun comes round behind the sheet, and the paper’s photograph shows both words at once.","set":[],"text":"Fix it with paint and a bedsheet, and get it up.","value":"speed"},{"case":"Nobody ever lost a donor over a bare wall.","catch":"You have spent £300 of gifts on nothing, and the photo will be dull.","effects":{},"id":"b","next":[],"outcome":"The day is dignified, and the donor gives a little extra. The printer redoes it for half price. The paper runs a picture of a large marrow instead.","set":[],"text":"Leave it in the box and do without.","value":"caution"},{"case":"People ignore slogans. Nobody will ignore this.","catch":"Money given for furniture has to be spent on furniture.","effects":{},"id":"c","next":[],"outcome":"The picture goes everywhere and raises £5,000. The donor does not renew. You can barely pay the heating, but everyone is extremely comfortable.","set":[],"text":"Hang it as it is, and pile your worst chairs underneath.","value":"ambition"}],"settings":["volunteering"],"situation":"The six-metre banner for the open day arrives an hour before the doors open. It cost £300. It should say FUND OUR FUTURE. It says FUND OUR FURNITURE. You approved the proof yourself. The local paper is sending a photographer, and your biggest donor has no known sense of humour. What do you do?","title":"The Banner","topics":["quality","deadlines","money"],"twist":{"favours":"b","text":"The donor is bringing two trustees of a large foundation, to show them how professionally you run things."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":"the office","milestone":null,"project":null},"format":1,"id":"work-the-old-system","keywords":["process","operations","systems","finance"],"options":[{"case":"The only safe time to replace it is while its maker can help.","catch":"Their last year is spent taking their life’s work apart.","effects":{},"id":"a","next":[],"outcome":"They help impeccably, and catch nine disasters. The new system is fine. Once it is running they retire six months early, and ask for no speeches.","set":[],"text":"Switch now, while they are here to explain things.","value":"speed"},{"case":"You do not throw away the one thing that has never failed.","catch":"A junior spends a year learning something useless anywhere else.","effects":{},"id":"b","next":[],"outcome":"The junior comes to love it, and adds improvements. Nothing is ever lost. Five years on, it works perfectly, and nobody but the junior understands it.","set":[],"text":"Give the money back, and have them train a successor.","value":"caution"},{"case":"It works, and twenty years should buy one favour.","catch":"You will make the change with nobody left to ask.","effects":{},"id":"c","next":[],"outcome":"They leave proud, with a handwritten guide. The switch takes twice as long and a year of records goes astray. They come back to find it, at a splendid daily rate.","set":[],"text":"Wait the eighteen months.","value":"care"}],"settings":["work"],"situation":"One colleague built the way everything is filed for the office, and has run it for twenty years. It works perfectly, and nobody else understands it. They retire in eighteen months. You have been given the money for a modern replacement. They ask you, quietly, to wait until they have gone. What do you do?","title":"The Keeper of the Ledger","topics":["change","quality","conflict"],"twist":{"favours":"b","text":"A branch that bought the same replacement says it is quicker, easier to learn, and loses something about once a month."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":1,"id":"study-the-last-question","keywords":["seminar","lecture","class","students"],"options":[{"case":"If you are lost, so is half the room.","catch":"Eighty people will turn round to see who it was.","effects":{},"id":"a","next":[],"outcome":"The answer lasts until half past five, and is the clearest thing you hear all year. Six people thank you in private. In public, you are known as Friday.","set":[],"text":"Put your hand up and say you are completely lost.","value":"candour"},{"case":"Your confusion should not cost eighty people their sunshine.","catch":"You swap their twenty minutes for your Saturday.","effects":{},"id":"b","next":[],"outcome":"The park is wonderful. On Saturday you learn it from a video with 94 views. It is a different method, which gets right answers and only half marks.","set":[],"text":"Let everyone go, and teach yourself over the weekend.","value":"fairness"},{"case":"You get your answer and nobody else has to wait.","catch":"You hold up someone with a plane to catch, and help only yourself.","effects":{},"id":"c","next":[],"outcome":"You get a superb explanation, drawn in the dust on a car. The lecturer misses check-in. Word spreads that you understand it, and you spend the month teaching it.","set":[],"text":"Let them go, then chase the lecturer to the car park.","value":"speed"}],"settings":["study"],"situation":"It is ten to five on the first hot Friday of the year. The lecturer says that if there are no questions, you can all go. Eighty bags are already zipped. You have understood nothing since ten past four. This lecturer never answers in under twenty minutes, and flies off tonight for a month. What do you do?","title":"One More Question","topics":["conflict","quality"],"twist":{"favours":"a","text":"You glance at the notes of the best student in the year. Since ten past four they have been drawing a horse."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":1,"id":"family-ankle-and-rides","keywords":["holiday","children","siblings","outings"],"options":[{"case":"You all saved for it, so you all go or nobody does.","catch":"It means months of waiting, and she will feel it is her fault.","effects":{},"id":"a","next":[],"outcome":"You go the next spring, all five, and she picks every ride. Until then, somebody mentions the ankle in every single argument.","set":[],"text":"Sell the tickets for half price, and save up to go together.","value":"fairness"},{"case":"She could have the best day of anyone, and you would never forget it.","catch":"A laundry basket is not a rollercoaster, and the tickets are wasted.","effects":{},"id":"b","next":[],"outcome":"The ghost train in the hall is so good that the neighbours queue. She laughs until she needs a nap. At bedtime your brother asks when the real trip is.","set":[],"text":"Stay home, and spend the snack money building a theme park round her.","value":"ambition"},{"case":"Four people missing out will not mend an ankle.","catch":"The best day of the year will be one she was not in.","effects":{},"id":"c","next":[],"outcome":"It is a brilliant day, and you all agree to say it was only all right. Then she finds the rollercoaster photo. Meanwhile Gran has taught her poker.","set":[],"text":"Take her at her word and go. Gran can stay with her.","value":"speed"},{"case":"Nobody has to pretend, and nobody stays home sulking.","catch":"She will hear exactly who picks the rides.","effects":{},"id":"d","next":[],"outcome":"Two go and two stay. The stayers are bored by eleven, and the goers spend a fortune on guilty presents. She does rather well out of both.","set":[],"text":"Have everyone say what they truly want, and let those who want to go, go.","value":"candour"}],"settings":["family"],"situation":"The family has saved all year for tomorrow’s trip to a theme park. This afternoon your sister broke her ankle. She will be fine, but she must rest at home for now. The tickets cannot be changed. She says, “You should all go without me,” in a very small voice. What do you do?","title":"One Ankle, Five Tickets","topics":["health","money"],"twist":{"favours":"c","text":"Your little brother has been measuring himself all year, and is finally tall enough for the big ride. It closes for good next week."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":1,"id":"study-the-practice-paper","keywords":["exams","revision","class","tutor"],"options":[{"case":"It was their slip, and they should get to own it.","catch":"You hand the choice to the person with most to lose.","effects":{},"id":"a","next":[],"outcome":"The tutor thanks you and goes grey. Weeks later that exam is quietly made to count for less, for everyone. It was the best mark you ever got.","set":[],"text":"Tell the tutor, and leave the next move to them.","value":"care"},{"case":"A mark is only worth having if it means what it says.","catch":"Everyone may resit, and a kind tutor gets investigated.","effects":{},"id":"b","next":[],"outcome":"All three classes resit in July. Most get about what they deserve, and two miss a wedding. The tutor keeps their job and never hands out practice papers again.","set":[],"text":"Tell the exam office, as a class.","value":"candour"},{"case":"Nobody cheated, and any cure will hurt more people than the mistake.","catch":"Twelve people must never find this funny in public.","effects":{},"id":"c","next":[],"outcome":"The marks stand and everybody has a summer. The tutor is given a teaching prize for the results, and asked to share their methods. You are asked to say a few words.","set":[],"text":"Leave it. You revised what you were given.","value":"speed"}],"settings":["study"],"situation":"Your tutor gave your class of twelve a practice paper, and you all worked through it. Today you sat the real exam. It was the same paper, clearly by mistake. The other two classes never saw it. Marks are not ranked, so yours cannot lower theirs. A resit would fall in the holidays. Your class wants to agree a line. What is yours?","title":"The Very Useful Practice Paper","topics":["secrets","quality"],"twist":{"favours":"b","text":"Someone in another class found the paper brutal. Having heard how easy you all found it, they are thinking of leaving the course."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":"the department","milestone":null,"project":null},"format":1,"id":"work-the-window-desk","keywords":["office","team","facilities","hybrid"],"options":[{"case":"Daylight should not be a prize.","catch":"Somebody is always moving house, and you run the rota for ever.","effects":{},"id":"a","next":[],"outcome":"Everyone gets their turn. A market opens in summer weeks, and July now trades at three Novembers. You are asked to rule on bank holidays.","set":[],"text":"Everyone, a week at a time, by rota.","value":"fairness"},{"case":"What nobody has, nobody can resent.","catch":"The best seat in the building goes to a printer.","effects":{},"id":"b","next":[],"outcome":"There is no feud. People begin printing one page at a time and lingering, and several old problems get solved there. The paper bill doubles.","set":[],"text":"Nobody. The printer goes there.","value":"caution"},{"case":"They have earned it, and they would never ask.","catch":"Everyone sees that you simply picked a person.","effects":{},"id":"c","next":[],"outcome":"They bloom. They also turn out not to be quiet, just far from the window. Everyone now gets hourly heron news, including the three who bought you coffee.","set":[],"text":"The quiet one who has faced a wall for eleven years.","value":"care"},{"case":"No plan, no favourites, and you are done by lunch.","catch":"Anyone with a long journey will never see the sky.","effects":{},"id":"d","next":[],"outcome":"It runs itself. Two people are soon arriving at 6.40, then 6.15. They become close friends, and are useless after lunch.","set":[],"text":"Whoever gets in first each day.","value":"speed"}],"settings":["work"],"situation":"You are drawing up the new seating plan for the department. There is one desk by a window. It has a view of a canal, and sometimes a heron. The other desks face a wall. Three people have already bought you a coffee for no reason. Who gets it?","title":"The Window Desk","topics":["conflict","change"],"twist":{"favours":"b","text":"You learn that the last person to hand out a window desk is still not spoken to by half of Accounts. That was nine years ago."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":null,"milestone":null,"project":"the roof appeal"},"format":1,"id":"volunteering-third-ticket","keywords":["raffle","fundraising","charity","committee"],"options":[{"case":"Nobody would take a third prize off a stranger. Helping out should not shorten your odds.","catch":"Ninety people will go home sure that it was fixed.","effects":{},"id":"a","next":[],"outcome":"The treasurer sends a lovely postcard. Next year’s sales rise, as people try buying forty tickets each. Everyone calls it the Treasurer’s Benefit.","set":[],"text":"Hand over Paris. A ticket is a ticket.","value":"fairness"},{"case":"You live on people’s trust, and looking crooked costs as much as being crooked.","catch":"You invented the rule after you saw who won.","effects":{},"id":"b","next":[],"outcome":"Paris goes to a passer-by who came in to use the toilet. The room cheers. Your next expenses claim comes back with eleven queries.","set":[],"text":"Declare a limit of two prizes each and draw again.","value":"caution"},{"case":"The muttering turns into money, and the treasurer gets to be a hero.","catch":"Nobody can say no to a microphone.","effects":{},"id":"c","next":[],"outcome":"It raises £640, the best five minutes you have ever had. The winning bidder, grimly, is the treasurer.","set":[],"text":"Ask the treasurer, over the microphone, to let you auction it.","value":"ambition"}],"settings":["volunteering"],"situation":"You are drawing the raffle in aid of the roof appeal. Your treasurer has already won the sherry and the foot spa, honestly, and the room has begun to mutter. Now for the top prize, a weekend in Paris. You read out the number. The treasurer’s hand goes slowly up. What do you do?","title":"The Luckiest Ticket","topics":["money","conflict"],"twist":{"favours":"a","text":"The treasurer bought forty tickets, because nobody else was buying, and has not had a holiday in six years."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":1,"id":"family-two-dinners","keywords":["pets","cat","neighbours","home"],"options":[{"case":"Two homes love him, so two homes should have him.","catch":"You give away half your cat, and cats cannot read timetables.","effects":{},"id":"a","next":[],"outcome":"You gain a friend and a free cat-sitter. The cat keeps to the timetable exactly backwards. By spring he answers only to Duchess.","set":[],"text":"Offer to share him, with a timetable and half the bills each.","value":"fairness"},{"case":"The habit fades, and nobody has an awkward conversation.","catch":"The cat will be furious, and the man will worry.","effects":{},"id":"b","next":[],"outcome":"The cat gets his waist back and destroys the sofa. Posters of a lost Duchess appear on every lamp post. You have to keep him away from the front window.","set":[],"text":"Say nothing, and keep the cat indoors for a month.","value":"caution"},{"case":"The man is happy, the cat is happy, and he thinks he was chosen.","catch":"You will see less and less of your own pet.","effects":{},"id":"c","next":[],"outcome":"The man is often heard singing. The cat visits you on Sundays, like a grown-up child. One day he turns up in a small knitted waistcoat.","set":[],"text":"Leave them be, and serve smaller dinners at home.","value":"care"},{"case":"He is your cat, and the longer you wait the more it will hurt.","catch":"You leave a kind man with an empty cushion.","effects":{},"id":"d","next":[],"outcome":"The man apologises and gives you all the toys. A month later he adopts a real stray. Your cat sits on his wall every day, glaring at it.","set":[],"text":"Knock, explain, and carry your cat home.","value":"candour"}],"settings":["family"],"situation":"Your cat has been getting rounder and staying out later. Today you spot him through a window down the road, asleep on a cushion that says DUCHESS. The man who lives there thinks he has rescued a stray. He lives alone, and he has bought a great many toys. What do you do?","title":"The Cat with Two Names","topics":["conflict","secrets"],"twist":{"favours":"d","text":"The man has been telling people that he may move to the seaside next year. He thinks Duchess would love it."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":null,"milestone":"the summer fair","project":null},"format":1,"id":"volunteering-back-too-soon","keywords":["event","volunteers","festival","organisers","club"],"options":[{"case":"A friend should say it to their face and bear the anger.","catch":"You overrule an adult about their own health.","effects":{},"id":"a","next":[],"outcome":"They come as a visitor, have a restful day and post you a list of thirty-one faults. Their partner sends flowers. Next year they steward for someone else.","set":[],"text":"Tell them you saw the car park, and that this year it is no.","value":"candour"},{"case":"It is their body and their judgement. Everyone else is treating them like glass.","catch":"You will spend the day watching them, and you answer for the crowd too.","effects":{},"id":"b","next":[],"outcome":"They have a glorious morning and sleep in a van from two, with the only set of keys. It takes a week to recover. They say it was the day they stopped being a patient.","set":[],"text":"Give them the job, exactly as before.","value":"care"},{"case":"They are safe, present and important, and nobody has to say why.","catch":"They have invented jobs like that for other people.","effects":{},"id":"c","next":[],"outcome":"They see through it at once and play along. Run from a chair, by radio, the day has never gone better. They are very polite to you now.","set":[],"text":"Invent a grand job at a desk, and say you need them there.","value":"caution"}],"settings":["volunteering"],"situation":"Your chief steward is back, eight weeks after a heart operation, and wants to run the summer fair as always. That means twelve hours on foot. They say the thought of it got them through hospital, and that the doctor said to keep active. Today they had to sit down halfway across the car park. What do you do?","title":"Back in the Tabard","topics":["health","deadlines"],"twist":{"favours":"a","text":"Their partner rings and begs you to be the one who says no. At home, nobody dares."}}},{"source":{"kind":"library","matched":[]},"work":{"defaults":{"audience":null,"group":"the team","milestone":"the end of the year","project":null},"format":1,"id":"work-the-away-day","keywords":["team","remote","retreat","culture"],"options":[{"case":"You asked, they answered, and the boss should know.","catch":"The boss can work out whose the one vote was.","effects":{},"id":"a","next":[],"outcome":"It is a glorious afternoon, enjoyed in twelve separate places. The boss takes it well and puts the hat in a drawer. The unspent money is cut from next year’s budget.","set":[],"text":"Nothing. Show the boss the survey and give everyone the afternoon.","value":"candour"},{"case":"Nobody ever bonded over going home early.","catch":"You asked eleven people what they wanted, then put them in a lake.","effects":{},"id":"b","next":[],"outcome":"Both rafts sink. Everyone is furious, together, in one minibus, and it is the closest they have ever been. Nobody fills in your next survey.","set":[],"text":"The rafts, and you throw yourself into it.","value":"ambition"},{"case":"Nobody gets wet, and nobody gets hurt feelings.","catch":"It received no votes at all.","effects":{},"id":"c","next":[],"outcome":"The fish is good. Two people who have only ever emailed discover that they get on. It overruns, so everybody gets home slightly later than on a normal day.","set":[],"text":"A long lunch at a restaurant near some water.","value":"caution"}],"settings":["work"],"situation":"You have £2,000 to celebrate the end of the year with the team. The boss is thrilled about raft building, and has bought a captain’s hat. Your anonymous survey came back with one vote for rafts and eleven for “please just let us go home early”. The boss says it is entirely your decision, while wearing the hat. What do you book?","title":"Compulsory Fun","topics":["money","conflict"],"twist":{"favours":"b","text":"An old hand tells you that the survey said the same five years ago. They went anyway, and people still tell stories about it."}}}]},"habits":[]},"retold":false,"rounds":3,"solo":false,"title":null},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798352739	\N	\N
3604765974187056524	0	level10	1	{"settings":{"advance":"earned","all_wild_groups":"off","go_out":"any","levels":[1],"skip_target":"next","tie":"playoff","up_card":"keep","wild_swap":"off"},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798352739	\N	\N
6075542911560664417	0	scenarios	1	{"settings":{"content":"library","mode":"campaign","pace":"relaxed","programme":{"bill":{"tale":{"endings_seen":[],"original":{"source":{"kind":"library","matched":[]},"work":{"chapters":[{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"endings":[{"id":"the-biscuit-tin","text":"Your accountant comes over to close the year and asks where the reserves are. You show her the tin. She asks whether there is another tin. Still, the boat has crossed all year, and you can now tell the price of diesel by the look on the driver’s face. On the way home she insists on paying her own fare.","title":"The Biscuit Tin"},{"id":"the-spare-key","text":"By March, people have started leaving things with you. Spare keys, prescriptions, once a tortoise. Nobody calls you the new lot any more. It is an honour, and it has no closing time. At five one morning somebody knocks to ask if the seven fifteen will be at the usual time.","title":"The Spare Key"},{"id":"the-sweepstake","text":"You last the year. Nobody in the shop’s sweepstake had gone past February, so the pot rolls over. The island regards you much as it does the weather: necessary, and open to criticism. A new sheet goes up by the till. Your own skipper has put five pounds on October.","title":"The Sweepstake"}],"format":null,"id":"year-one","intro":"It is March. You have the keys, a skipper of thirty years’ standing and a deckhand who knows everybody’s business. The island has already decided how long you will last. There is a sweepstake in the shop.","keywords":[],"meters":[],"scenes":[{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"forty-short","keywords":[],"options":[{"case":"No debt, no fare rise, and forty people who need you to survive.","catch":"For ever is a long time, and only the comfortable have £1,000.","effects":{"boat":1,"money":1},"id":"a","next":[{"if":null,"to":"headlights"}],"outcome":"They sell out in a morning, and the ramp is a beauty. One buyer now crosses six times a day because your saloon is warmer than his house.","set":["tokens"],"text":"Sell forty brass tokens at £1,000 each. The bearer travels free for ever.","value":"ambition"},{"case":"Everyone uses the ramp, so everyone pays. You owe no favours.","catch":"Your first act is to charge more to people who have no other way home.","effects":{"boat":1,"goodwill":-2,"money":1},"id":"b","next":[{"if":null,"to":"the-notebook"}],"outcome":"The yard fits the ramp on credit. The islanders pay up in the smallest coins they can find. You buy a wheelbarrow for the bank run.","set":[],"text":"Put every fare up by a third and pay the yard monthly.","value":"fairness"},{"case":"The work starts on Monday and no passenger pays a penny more.","catch":"You will owe your biggest customer, and she has a long memory.","effects":{"boat":1,"goodwill":1},"id":"c","next":[{"if":null,"to":"headlights"}],"outcome":"The ramp is in by Friday week. When it lifts, the underside turns out to advertise Sunday lunch in letters four feet high.","set":["hotel-loan"],"text":"Take the hotel’s interest-free loan. The owner says not to mention it.","value":"speed"}],"settings":[],"situation":"The surveyor leans on the Punctual’s car ramp and his pencil goes through it. A new one costs £40,000, and you cannot carry cars after Easter without it. The bank has seen your accounts and sent a kind letter. Where do you find the money?","title":"Forty Thousand Short","topics":[],"twist":{"favours":"b","text":"Word of the tokens gets out, and thirty people put their names down at once. They are your thirty most frequent passengers."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"headlights","keywords":[],"options":[{"case":"A probable rush for twenty is less than a certain night away for one.","catch":"You are betting twenty people’s train without asking them.","effects":{"goodwill":2,"money":-1},"id":"a","next":[{"if":null,"to":"the-washing-line"}],"outcome":"He makes it. Nineteen people catch the train, and you buy the twentieth a taxi. By June the whole island sets off for the pier six minutes later.","set":[],"text":"Wait for him.","value":"care"},{"case":"Twenty people kept their side of the timetable. Keep yours.","catch":"He will be close enough to see your faces.","effects":{"goodwill":-1,"money":1},"id":"b","next":[{"if":null,"to":"one-space"}],"outcome":"He sings Happy Birthday down the phone from the pier. Nobody is late again all year, and the commuters buy season tickets. Your own dripping tap waits until November.","set":[],"text":"Sail on the dot.","value":"fairness"},{"case":"It is their train, so it should be their gamble.","catch":"People must vote against a child’s birthday in front of the neighbours.","effects":{"boat":-1,"goodwill":1},"id":"c","next":[{"if":null,"to":"one-space"}],"outcome":"It goes eleven to nine for waiting. The skipper thrashes the engine and everyone gets home. The plumber has somehow obtained the names of the nine.","set":[],"text":"Explain it over the speaker and go by a show of hands.","value":"candour"}],"settings":[],"situation":"The last boat off the island is due out now. Far up the hill, headlights are flashing at you. It is the plumber, six minutes away, and it is his daughter’s birthday on the mainland. Twenty passengers have a last train to catch, with eight minutes to spare. Whatever you do tonight, the island will take as the rule.","title":"Headlights on the Hill","topics":[],"twist":{"favours":"a","text":"The plumber rings. He is late because he stopped to fix the school’s boiler, for nothing. He was also late last week, because of lunch."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-notebook","keywords":[],"options":[{"case":"She reaches people who would sooner swim than fill in a form.","catch":"Charity depends on whether one deckhand likes you.","effects":{"goodwill":2,"money":-2},"id":"a","next":[{"if":null,"to":"one-space"}],"outcome":"She drops the cousin without being asked. Jars of jam appear in the wheelhouse, unsigned. One proud man works out why he is never charged and stops speaking to all of you.","set":[],"text":"Close the notebook and let her carry on.","value":"care"},{"case":"The same help is there for people she has never noticed.","catch":"On an island, there is no such thing as a private application.","effects":{"goodwill":1,"money":-1},"id":"b","next":[{"if":null,"to":"the-washing-line"}],"outcome":"Five families she had missed apply at once. Seven people from the notebook never do. You notice them doing their mainland shopping once a month, with very large bags.","set":[],"text":"Replace it with a hardship fare that anyone can apply for.","value":"fairness"},{"case":"Other people are paying extra to keep this boat alive. It is their money.","catch":"Those with least pay for your safety margin.","effects":{"boat":1,"goodwill":-1,"money":2},"id":"c","next":[{"if":null,"to":"the-washing-line"}],"outcome":"The yard is paid early and throws in a propeller polish. Your deckhand now charges everybody, including you, every time you step aboard with a mop.","set":[],"text":"Charge everyone until the ramp is paid off.","value":"caution"}],"settings":[],"situation":"The takings never match the head count. Your deckhand shows you why. For years she has forgotten to charge anyone she knows is having a bad month. She keeps it all in a notebook, in code. Since your fare rise it has come to £500 a month. Nobody in the notebook has ever asked for help.","title":"The Notebook","topics":[],"twist":{"favours":"b","text":"She translates one page. Eleven of the twelve are really struggling. The twelfth is her cousin, who has just bought a hot tub."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-washing-line","keywords":[],"options":[{"case":"Thirty years without a scratch is better evidence than any chart.","catch":"The island’s timetable lives in one man’s head.","effects":{"boat":-1,"goodwill":1,"money":1},"id":"a","next":[{"if":null,"to":"the-pier"}],"outcome":"Every sailing runs. In August the line comes down, and he loses a little paint finding a new mark. You now pay a pound a week to keep one pair of trousers hanging out.","set":[],"text":"Leave him to it.","value":"speed"},{"case":"You cannot answer for a route you cannot check.","catch":"The island loses its lunchtime boat over an accident that never happened.","effects":{"boat":2,"goodwill":-1,"money":-1},"id":"b","next":[{"if":null,"to":"the-winter"}],"outcome":"He goes round at a stately pace, announcing each rock he is not hitting. The lunchtime boat is missed. The engine, spared the tide race, stops making the noise.","set":[],"text":"Order him to go the long way round.","value":"caution"},{"case":"What he knows could serve the island for a century.","catch":"It costs your summer’s profit, and the one thing that made him special.","effects":{"boat":1,"goodwill":1,"money":-2},"id":"c","next":[{"if":null,"to":"the-pier"}],"outcome":"The channel is sound and goes on the chart, with a printing error in his name. He sulks until autumn. Yachts discover it at once and anchor in the middle.","set":[],"text":"Pay a surveyor to stand beside him and chart the channel.","value":"ambition"}],"settings":[],"situation":"You discover how your skipper keeps to the timetable. He cuts inside the reef, steering by lining up a chimney with somebody’s washing line. It is legal, it saves twelve minutes, and he has never touched a rock. No chart shows the way. The long route would cost you one sailing a day. He says he will not be watched like a learner.","title":"The Washing Line","topics":[],"twist":{"favours":"b","text":"The house with the washing line has just bought a tumble dryer. The skipper says he mostly goes by the chimney anyway."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"one-space","keywords":[],"options":[{"case":"Gales overrun, and animals cannot be given a refund.","catch":"A wedding and a holiday pay for a farmer who ordered late.","effects":{"goodwill":1,"money":-1},"id":"a","next":[{"if":null,"to":"the-winter"}],"outcome":"The gale lasts five days and the sheep never notice. The wedding sits down to ninety tins of soup. You refund the family, whose review is titled Lovely Car Park.","set":[],"text":"Take the feed lorry.","value":"caution"},{"case":"Once you start ranking people’s reasons, no ticket means anything.","catch":"You tell your own neighbours that they come after tourists.","effects":{"goodwill":-2,"money":2},"id":"b","next":[{"if":null,"to":"the-pier"}],"outcome":"The family watch rain, love it and rebook with friends. The farmer apologises through a letterbox. The bride serves toast, and you get a mention in the speeches.","set":[],"text":"Take the family. They booked first.","value":"fairness"},{"case":"Ninety people are waiting, and this day does not come round again.","catch":"You pick a party over livestock and a promise.","effects":{"boat":1,"goodwill":1,"money":-2},"id":"c","next":[{"if":null,"to":"the-winter"}],"outcome":"The wedding is glorious and the guests repaint your saloon in thanks. The farmer buys feed from his enemy through a third party, at triple the price, and sends you the bill.","set":[],"text":"Take the caterer.","value":"care"}],"settings":[],"situation":"It is the last sailing before a three-day gale, and your booking system has sold one deck space three times. In the queue are a lorry of feed for a farm that is running low, the caterer for tomorrow’s wedding, and a family who booked in January for their only holiday. All three drivers have got out. Who goes?","title":"Room for One","topics":[],"twist":{"favours":"c","text":"The farmer rings. He could borrow feed from the next farm, if he apologised for something he said nine years ago. He does not plan to."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-pier","keywords":[],"options":[{"case":"It is not for you to decide that your own accident did not matter.","catch":"The island may spend all winter without a proper pier.","effects":{"goodwill":-1,"money":-2},"id":"a","next":[{"if":{"at_least":null,"at_most":4,"flag":null,"meter":"money","not_flag":null},"to":"the-biscuit-tin"},{"if":null,"to":"the-sweepstake"}],"outcome":"The inquiry reads the old report and finds you one third to blame. Passengers use a plank until April. The harbour office now believes anything you tell it, which is unnerving.","set":[],"text":"Report the knock.","value":"candour"},{"case":"The island gets its pier, and you would only be confessing to a guess.","catch":"Public money pays, on a story you know has a page missing.","effects":{"boat":1,"goodwill":1,"money":1},"id":"b","next":[{"if":{"at_least":7,"at_most":null,"flag":null,"meter":"goodwill","not_flag":null},"to":"the-spare-key"},{"if":null,"to":"the-sweepstake"}],"outcome":"The pier is mended by January, with soft new fenders. You are asked to cut the ribbon. You do it standing in front of the dent in your bow.","set":["pier-secret"],"text":"Say nothing and let the repair go ahead.","value":"speed"},{"case":"You pay something like your share and nobody waits for lawyers.","catch":"You have judged your own case, and you will be thanked for it.","effects":{"goodwill":2,"money":-2},"id":"c","next":[{"if":{"at_least":null,"at_most":4,"flag":null,"meter":"money","not_flag":null},"to":"the-biscuit-tin"},{"if":null,"to":"the-spare-key"}],"outcome":"The repair needs no more money, so yours buys a waiting shelter. It has a plaque praising your selflessness. You pass it eight times a day.","set":["pier-secret"],"text":"Keep quiet, but give £5,000 to the pier appeal.","value":"fairness"}],"settings":[],"situation":"In November, the Punctual gives the council’s pier a hard knock in the dark. Two nights later a storm takes the end off it. The council blames the storm, and a national fund will pay for everything. Your knock may have started it, or done nothing. If you report it, you could owe £15,000 and the repair will wait for an inquiry. Nobody has asked you.","title":"An Act of Weather","topics":[],"twist":{"favours":"b","text":"You find a council report from six years ago. It calls the end of the pier rotten and says the next big storm will have it. They did nothing."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-winter","keywords":[],"options":[{"case":"A late boat is what makes it a place to live, even for those who stay in.","catch":"Four hundred people’s ferry rusts for the sake of three.","effects":{"boat":-2,"goodwill":2,"money":-1},"id":"a","next":[{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"money","not_flag":null},"to":"the-biscuit-tin"},{"if":null,"to":"the-spare-key"}],"outcome":"The family move in and the school keeps its second teacher. They never once take the late boat. In February the nurse points out a puddle that was not there before.","set":[],"text":"Keep it running, and put off the overhaul.","value":"care"},{"case":"The first duty of the only ferry is to go on floating.","catch":"Three people must rearrange their lives, and the island shuts at six.","effects":{"boat":3,"goodwill":-2},"id":"b","next":[{"if":null,"to":"the-sweepstake"}],"outcome":"The yard finds a plate as thin as a biscuit and replaces it. The family buy elsewhere. The nurse takes a mainland room and says that she sleeps better, accusingly.","set":[],"text":"Drop it until spring and overhaul the hull.","value":"caution"},{"case":"Fill the boat and you never need have this argument again.","catch":"More debt, no overhaul, and the nurse’s quiet ride home is gone.","effects":{"boat":-1,"goodwill":-1,"money":2},"id":"c","next":[{"if":{"at_least":null,"at_most":3,"flag":null,"meter":"money","not_flag":null},"to":"the-biscuit-tin"},{"if":null,"to":"the-sweepstake"}],"outcome":"The quiz moves aboard and Fridays sell out. The island’s pub calls it piracy. The family try a crossing on karaoke night and ask for more time to think.","set":[],"text":"Borrow to fit a bar, and sell the late boat as a night out.","value":"ambition"}],"settings":[],"situation":"Winter arrives, and the late boat is losing £300 a night. It usually carries three people: a nurse, a student at evening classes, and a man who goes over for the quiz. Dropping it until spring would pay for the hull to be overhauled. Everyone on the island says it is vital. Almost none of them has ever been on it.","title":"The Nine O’Clock","topics":[],"twist":{"favours":"a","text":"A couple with three children are about to buy the empty house by the school. They ring to check that there is a late boat. The school has nine pupils."}}],"settings":[],"start":[{"if":null,"to":"forty-short"}],"title":"Year One: Casting Off","topics":[]},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"endings":[{"id":"the-bucket","text":"The second year ends with a bucket in the saloon. It was put there for one afternoon and now appears on the inventory. There was always something more urgent, and the Punctual has waited her turn. Regulars know which seats to avoid and tell the visitors to sit there. She has always reached the other side, so far. You have all started saying so far.","title":"The Bucket"},{"id":"the-committee","text":"In January the island forms a Ferry Users’ Committee, to keep an eye on your decisions. Its first report runs to sixty pages and has an index. It is rude, thorough and right about a third of the time. Nobody ever took this much trouble over the last owner. The committee meets on the boat, and has asked for a discount.","title":"The Users’ Committee"},{"id":"the-tea-towel","text":"By the end of the year the Punctual is on a tea towel. Strangers photograph her and tell you how lucky you are to lead such a simple life. You have been asked for no permission and receive no royalty. The artist has left out the rust, the queue and all of you. You buy six.","title":"The Tea Towel"}],"format":null,"id":"year-two","intro":"A newspaper has named the island one of ten places nobody knows about. Now everybody does. There is money to be made this year, and no shortage of people with ideas about your boat.","keywords":[],"meters":[],"scenes":[{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"a-small-favour","keywords":[],"options":[{"case":"A favour that only runs one way is just taking.","catch":"Children pay your debt, and everyone learns the timetable has a price.","effects":{"goodwill":-2,"money":2},"id":"a","next":[{"if":null,"to":"the-engine"}],"outcome":"The hotel fills, and so does your boat. The children switch to the only afternoon sport on offer, which is fencing. Their parents send you the bill for the swords.","set":[],"text":"Move the boat. She was there when you needed her.","value":"care"},{"case":"The only ferry cannot be in anybody’s pocket.","catch":"The interest will hurt for years, and she will take it as a slap.","effects":{"goodwill":2,"money":-3},"id":"b","next":[{"if":null,"to":"the-announcements"}],"outcome":"She gets her roof and you get a receipt. The advert on your ramp is painted out, though Sunday lunch still shows through in the wet. The football team finishes last, in full attendance.","set":[],"text":"Refuse, and borrow at the bank’s worst rate to repay her now.","value":"fairness"},{"case":"The island can weigh a debt as well as you can, once it knows.","catch":"She asked you quietly, and now she must ask the whole hall.","effects":{"goodwill":1,"money":-1},"id":"c","next":[{"if":null,"to":"the-engine"}],"outcome":"The hall settles on alternate Saturdays, which nobody can ever remember. Volunteers turn up to patch her roof. She is so mortified that there are no more scones.","set":[],"text":"Tell a public meeting what she wants and what you owe her.","value":"candour"}],"settings":[],"situation":"The hotel owner, who lent you £40,000 for the ramp and has never mentioned it, mentions it. She would like the Saturday morning boat to leave two hours later, so her guests can have breakfast. That is the boat the island’s children take to football. She is not threatening anything. She has brought scones.","title":"A Small Favour","topics":[],"twist":{"favours":"a","text":"Her bookkeeper lets slip that the money she lent you was meant for the hotel’s roof. She has had buckets in her own bedroom all winter."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-fast-boat","keywords":[],"options":[{"case":"Summer pays for winter, and she will not be there in January.","catch":"You close a neighbour’s business with small print.","effects":{"goodwill":-2,"money":2},"id":"a","next":[{"if":null,"to":"the-engine"}],"outcome":"She moves the boat down the coast and does very well there. Your summer is the best on record. Her mother, who runs the post office, starts weighing your letters twice.","set":[],"text":"Enforce the clause.","value":"caution"},{"case":"If you cannot beat twelve seats fairly, you deserve the fright.","catch":"A price war could empty your pockets, or hers.","effects":{"boat":-1,"goodwill":1,"money":-1},"id":"b","next":[{"if":null,"to":"the-announcements"}],"outcome":"You run flat out and the island has never been so busy. In September, worn out, you both admit to losing money. She switches to seal trips. You have both aged.","set":[],"text":"Say nothing of the clause. Cut summer fares and compete.","value":"ambition"},{"case":"The ferry is there so that people can make a life on the island.","catch":"You are giving away the money that keeps the boat running in winter.","effects":{"goodwill":2,"money":-2},"id":"c","next":[{"if":null,"to":"the-announcements"}],"outcome":"Two of her friends come home and open a bakery. Your takings sag. She moves on to whale trips by autumn, and tells a magazine that she did it all with no help from anyone.","set":[],"text":"Give her the steps and take the loss.","value":"care"}],"settings":[],"situation":"A young islander has spent her savings on a twelve-seat speedboat. She crosses in ten minutes, on sunny days only, and is taking the tourists who pay for your winter. She is doing nothing wrong. But your lease gives you sole use of the landing steps, a clause that everyone else has forgotten.","title":"The Fast Boat","topics":[],"twist":{"favours":"c","text":"She is the first school leaver in eleven years to come back and start a business. Three more are watching to see how it goes."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-engine","keywords":[],"options":[{"case":"You will never again be offered thirty years of engine at this price.","catch":"Every island business loses the month it lives on.","effects":{"boat":3,"goodwill":-2,"money":-1},"id":"a","next":[{"if":null,"to":"the-tin"}],"outcome":"August is grim and the tea shop does not forgive you. The new engine is superb, and silent. People who have always left home on hearing the ferry now miss it daily.","set":[],"text":"Take the grant and go electric in August.","value":"ambition"},{"case":"Nobody loses their summer, and you keep an engine you can fix.","catch":"You pay full price for something that will still be fifty years old.","effects":{"boat":2,"goodwill":1,"money":-3},"id":"b","next":[{"if":null,"to":"who-was-aboard"}],"outcome":"The yard books you in and takes the money up front. While measuring up, they remove a spanner that has been inside since 1988. The engine runs better at once, but there are no refunds.","set":[],"text":"Turn down the grant and pay for a winter rebuild.","value":"caution"},{"case":"It has been about to fail for twenty years. Cash in hand fixes anything.","catch":"If it goes, it will choose the day.","effects":{"boat":-2,"goodwill":1,"money":2},"id":"c","next":[{"if":null,"to":"the-tin"}],"outcome":"It runs all season and the till overflows. By September it will start only for the mechanic, who has noticed this, and would like to discuss his pay.","set":[],"text":"Trust the mechanic, sail on and bank the summer.","value":"speed"}],"settings":[],"situation":"The engine is fifty years old, and the firm that made it now makes lawnmowers. It will need replacing one day. A grant would cover most of an electric one, but only if it is fitted this August, with the island down to a passenger launch for a month. Or you could pay for a rebuild in winter. Your mechanic says it just needs understanding.","title":"The Engine","topics":[],"twist":{"favours":"c","text":"The one other ferry that took the grant loves its new engine. It also spent nine days tied up, waiting for a software update."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-announcements","keywords":[],"options":[{"case":"People with no other ferry should not have to be the entertainment.","catch":"One complaint silences the best thing that has happened to her, or you.","effects":{"goodwill":1,"money":-1},"id":"a","next":[{"if":null,"to":"who-was-aboard"}],"outcome":"She reads the script in a voice of such despair that this, too, is briefly famous. Then bookings fall. The man leaves a feather on your desk, and goes to the pub again.","set":[],"text":"Send her back to the official script.","value":"care"},{"case":"Islanders can take another boat, and the tickets will pay for repairs.","catch":"You are now selling jokes about your neighbours on purpose.","effects":{"boat":1,"goodwill":-2,"money":2},"id":"b","next":[{"if":null,"to":"the-tin"}],"outcome":"It pays for a new rudder. Visitors go looking for the peacock, and the man puts up a fence. Then he puts a coin slot in the fence. He still does not speak to you.","set":[],"text":"Make it a ticketed show on one sailing a day.","value":"ambition"},{"case":"Everyone decides for themselves whether to be laughed at.","catch":"Teasing by permission is seldom funny, and refusing marks you out.","effects":{"boat":-1,"goodwill":1},"id":"c","next":[{"if":null,"to":"who-was-aboard"}],"outcome":"Ninety sign up, and many supply their own material. It is dreadful. The visitors drift away, but islanders now ride over and back to hear their own bit.","set":[],"text":"Let her joke only about people who sign up for it.","value":"fairness"}],"settings":[],"situation":"Your deckhand has begun adding remarks to the safety announcement, mostly about the islanders. A clip has been watched two million times, and visitors are booking just to hear her. She uses no names, but there is only one man with a peacock. He has written to say that he no longer likes going out. She has never been so happy at work.","title":"Passengers Are Reminded","topics":[],"twist":{"favours":"c","text":"Six other islanders have complained too. Their complaint is that she has not done them yet."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-tin","keywords":[],"options":[{"case":"It is her husband. You have no right to stage his farewell.","catch":"She gets ten minutes to absorb it, in front of everyone she knows.","effects":{"goodwill":1,"money":-2},"id":"a","next":[{"if":null,"to":"the-medal"}],"outcome":"She is silent, then says he always did leave before she was ready. They throw flowers instead. Her son finds it less funny, and so does his solicitor.","set":[],"text":"Take her aside and tell her now.","value":"candour"},{"case":"He is in the sea, as he wished. She can still have her goodbye.","catch":"She will say her last words to your firewood, and you will always know.","effects":{"goodwill":2},"id":"b","next":[{"if":null,"to":"the-next-skipper"}],"outcome":"It is a beautiful service. Something small clinks on the rail, and she says that will be his filling. She brings you a cake every month now. Nobody can eat it.","set":[],"text":"Fill the caddy from the stove and never tell a soul.","value":"care"},{"case":"She gets the truth at home, with time to decide what she wants.","catch":"Forty people have come for nothing, and you start with a lie.","effects":{"boat":1,"goodwill":-1,"money":-1},"id":"c","next":[{"if":null,"to":"the-next-skipper"}],"outcome":"She takes it quietly, and minds most that her sister flew in. She keeps your secret. To back up the story you strip the fuel pump, and find it really was about to go.","set":[],"text":"Plead engine trouble, and tell her privately tomorrow.","value":"caution"}],"settings":[],"situation":"A widow has booked the boat for noon, to scatter her husband’s ashes off the point. She left him with you last night, in a tea caddy. Your cleaner, finding a caddy of grey dust, emptied it over the side at the pier and washed it nicely. Forty mourners are walking down the hill. There is a cold stove in the saloon, full of ash.","title":"The Tin in Lost Property","topics":[],"twist":{"favours":"b","text":"The skipper checks the tide. It was ebbing all night, straight past the point. The husband very probably got there at about three."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"who-was-aboard","keywords":[],"options":[{"case":"Nobody can leave this island unseen by you. That only works if you see nothing.","catch":"The island may lose its doctor without knowing it had a choice.","effects":{"goodwill":-1,"money":2},"id":"a","next":[{"if":null,"to":"the-next-skipper"}],"outcome":"She leaves in the autumn, and a locum comes on Thursdays. Appointments on the mainland do wonders for your takings. The tennis court is, annoyingly, a great success.","set":[],"text":"Return the folder and act as if you never saw it.","value":"fairness"},{"case":"One sentence today could save three years without a doctor.","catch":"It is her secret, and this island has never kept one.","effects":{"goodwill":1},"id":"b","next":[{"if":null,"to":"the-medal"}],"outcome":"The surgery gets its money. By Friday she has had eleven casseroles and knows exactly why. She stays. She now crosses sitting in her car, with the windows up.","set":[],"text":"Have a quiet word with the council’s chair before tonight.","value":"speed"},{"case":"She is the only one who knows, and it stays her decision.","catch":"She is cornered on a boat, with her own future, for forty minutes.","effects":{"boat":-1,"goodwill":1,"money":-2},"id":"c","next":[{"if":null,"to":"the-medal"}],"outcome":"She is furious as far as the buoy. Then she says one night a week away, with nobody showing her a rash. She stays, and you are committed to an extra crossing that loses money.","set":[],"text":"Tell her you read it, and ask what would make her stay.","value":"candour"}],"settings":[],"situation":"Every Tuesday, the island’s only doctor crosses in her smart coat. Today she leaves a folder on a seat, and it falls open. She is down to the last two for a job in the city. Replacing the previous doctor took three years. The island council meets tonight, and is about to spend the money for her leaking surgery on a tennis court.","title":"Tuesdays","topics":[],"twist":{"favours":"b","text":"The top sheet gives her reason for applying. It says that nobody on the island seems to have noticed the state of the surgery, or of her."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-next-skipper","keywords":[],"options":[{"case":"He turned down other lives on the strength of that promise.","catch":"It was not your promise, and adequate adds up over three thousand dockings.","effects":{"boat":-2,"goodwill":2},"id":"a","next":[{"if":{"at_least":null,"at_most":4,"flag":null,"meter":"boat","not_flag":null},"to":"the-bucket"},{"if":null,"to":"the-tea-towel"}],"outcome":"He weeps, and buys the hat himself. He never misses a day. Regulars learn to lift their tea off the table just before arrival, all together, like a toast.","set":[],"text":"Give it to the mate.","value":"fairness"},{"case":"Passengers are owed the best pair of hands you can find.","catch":"Everyone who works for you learns what loyalty is worth.","effects":{"boat":2,"goodwill":-2,"money":1},"id":"b","next":[{"if":{"at_least":null,"at_most":4,"flag":null,"meter":"goodwill","not_flag":null},"to":"the-committee"},{"if":null,"to":"the-tea-towel"}],"outcome":"Fuel and repair bills tumble. The mate resigns and takes a job on the pier, where he catches her ropes in silence. She has started docking backwards, to keep it interesting.","set":[],"text":"Hire the outsider.","value":"ambition"},{"case":"You find out whether the mate can be good before you bet on it.","catch":"A tired man loses his year off, and the outsider will not wait.","effects":{"boat":1,"money":-2},"id":"c","next":[{"if":{"at_least":null,"at_most":4,"flag":null,"meter":"boat","not_flag":null},"to":"the-bucket"},{"if":null,"to":"the-committee"}],"outcome":"The skipper cancels his camper van and you pay two wages. The mate turns out to dock beautifully whenever the skipper is not watching. The skipper is always watching.","set":[],"text":"Persuade the skipper to stay a year while the mate trains.","value":"caution"}],"settings":[],"situation":"Your skipper says he will retire at Christmas, and supposes the wheel will go to the relief mate, as the last owner promised. The mate is an islander, has waited twelve years and is adequate. An outsider has also applied. On her trial she docked so gently that nobody stood up. The skipper could be talked into one more year.","title":"The Wheel","topics":[],"twist":{"favours":"a","text":"The outsider mentions that she has never stayed in a job for more than eighteen months. She gets bored once it is easy."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-medal","keywords":[],"options":[{"case":"You did save them, and the money fixes the reason you were lost.","catch":"You will be honoured, at a dinner, for your worst day’s work.","effects":{"boat":3},"id":"a","next":[{"if":null,"to":"the-tea-towel"}],"outcome":"The new radar could find a duck. The medal hangs in the saloon, and you are asked to lecture on keeping a lookout. The boy attends with his class, and asks a question.","set":[],"text":"Accept, and spend every penny on navigation gear.","value":"caution"},{"case":"Other crews should not be taught a lesson that never happened.","catch":"You lose the money, and passengers learn that you can miss an island.","effects":{"boat":1,"goodwill":-1,"money":-2},"id":"b","next":[{"if":{"at_least":null,"at_most":4,"flag":null,"meter":"boat","not_flag":null},"to":"the-bucket"},{"if":null,"to":"the-committee"}],"outcome":"The flagpole is enormous. An inspector makes you buy a new compass yourselves. Two other ferries write privately to say that the same thing has happened to them.","set":[],"text":"Decline, and say that you were off course.","value":"candour"},{"case":"Two people are alive because of him. That outweighs a day’s truancy.","catch":"He asked you for one thing, and the boat gets nothing.","effects":{"boat":-1,"goodwill":2},"id":"c","next":[{"if":{"at_least":null,"at_most":4,"flag":null,"meter":"boat","not_flag":null},"to":"the-bucket"},{"if":null,"to":"the-tea-towel"}],"outcome":"He gets a medal, a college fund and a month of detentions. His parents adore you. The headline includes the word Sick, and he will be called it for the rest of his life.","set":[],"text":"Name the boy, and ask that the award goes to him.","value":"fairness"}],"settings":[],"situation":"In October the Punctual pulls two kayakers out of the fog. The papers praise your sharp lookout, and a shipping charity offers a medal and £20,000 for equipment. In fact you were half a mile off course, and they were spotted by a schoolboy who was skipping lessons and being sick over the rail. He has begged you to leave him out of it.","title":"The Rescue","topics":[],"twist":{"favours":"a","text":"The charity’s letter says that if you decline, the money goes to the runner-up, a yacht club that wants a new flagpole."}}],"settings":[],"start":[{"if":{"at_least":null,"at_most":null,"flag":"hotel-loan","meter":null,"not_flag":null},"to":"a-small-favour"},{"if":null,"to":"the-fast-boat"}],"title":"Year Two: High Season","topics":[]},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"endings":[{"id":"the-new-ship","text":"The new ship has stabilisers, a recorded announcement and a number instead of a name. She is hardly ever cancelled. People take mainland jobs they could never have risked, and the school gains four pupils. She has also never waited for anyone, or carried a prescription up the hill. You travel on her sometimes. The islanders tell you how much better things were in your day. It is the first you have heard of it.","title":"The New Ship"},{"id":"four-hundred-admirals","text":"The Punctual now has four hundred owners, and each has a view on the timetable. Meetings last until midnight. Repairs are paid for by raffle, a little later than they should be. Two old friendships have ended over the sandwiches. But teenagers are learning to splice rope, and nobody says they ought to do something any more. You have nothing to show for three years except a pound. When you board, you are asked for your ticket.","title":"Four Hundred Admirals"},{"id":"four-minutes","text":"The bridge opens three years later. The crossing takes four minutes. In the first winter an ambulance goes over in a gale, and somebody is alive who would not have been. The shop closes in the second. House prices double, and neighbours who used to share forty minutes a day now lift a finger from the wheel. The Punctual does trips round the bay. You use the bridge all the time. It really is very convenient.","title":"Four Minutes"},{"id":"the-tea-room","text":"You meant it about the ten years. But in March the surveyor finds more than it makes sense to mend, and the Punctual is hauled up the beach for good. You keep your word with a hired barge that has no seats and smells of gravel. The old boat opens as a tea room, and makes more in one summer than she ever did afloat. She pays for the barge. People sit in her for about forty minutes, then feel that it is time to get off.","title":"The Tea Room"},{"id":"the-seven-fifteen","text":"She passes her survey, with remarks. So it goes on: the dark mornings, the diesel, the days when nobody can get across and everybody rings you. You miss weddings. There were other things you were going to do with these years, and sometimes you still name them. Then one day a child on the pier is playing ferries, and is being you, and has the sigh exactly right. It is fourteen minutes past seven. Somebody is running down the hill.","title":"The Seven Fifteen"}],"format":null,"id":"year-three","intro":"Your licence runs out next March. People in clean boots have been seen on the headland, measuring, and the word bridge is being said in the shop. Meanwhile, things you decided in your first year have been quietly making their way back.","keywords":[],"meters":[],"scenes":[{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"brass","keywords":[],"options":[{"case":"You stamped a promise in brass. It does not lapse because somebody read it.","catch":"Paying islanders will subsidise a coach firm for ever.","effects":{"boat":-1,"goodwill":1,"money":-1},"id":"a","next":[{"if":{"at_least":null,"at_most":null,"flag":"pier-secret","meter":null,"not_flag":null},"to":"the-photograph"},{"if":null,"to":"the-count"}],"outcome":"The trippers ride free and wear out the seats. They also buy an astonishing amount of tea. You are now, on paper, a loss-making ferry attached to a successful urn.","set":[],"text":"Honour them, whoever holds them.","value":"fairness"},{"case":"Everyone knew what was meant, and the boat cannot bleed while lawyers talk.","catch":"You rewrite a promise, and the firm will want its money back from the sellers.","effects":{"goodwill":-3,"money":2},"id":"b","next":[{"if":null,"to":"the-count"}],"outcome":"The firm leaves you alone and goes after the twenty-five islanders. One has to return a conservatory. Your takings recover, and people start asking you for things in writing.","set":[],"text":"Declare them valid only for the first buyer, starting today.","value":"speed"},{"case":"You break no promise, and the mistake ends with you.","catch":"It costs far more than the ramp did, and rewards the firm for its cheek.","effects":{"goodwill":2,"money":-3},"id":"c","next":[{"if":{"at_least":null,"at_most":null,"flag":"pier-secret","meter":null,"not_flag":null},"to":"the-photograph"},{"if":null,"to":"the-count"}],"outcome":"They charge £2,600 each and send a hamper. You melt the tokens into a ship’s bell. It is the most expensive bell in the country, and slightly flat.","set":[],"text":"Borrow, and buy them back at whatever it costs.","value":"caution"}],"settings":[],"situation":"Remember the forty brass tokens that paid for your ramp? They say the bearer travels free for ever. A coach firm has bought twenty-five at £2,000 each, and hands them to a fresh load of trippers every morning. The islanders who sold have spent the money. Your lawyer has read the token, which did not take long, and says a court could go either way.","title":"The Bearer Travels Free","topics":[],"twist":{"favours":"a","text":"The coach firm wrote last year to ask whether tokens could be passed around. One of you replied, Don’t see why not! It has framed the reply."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-other-island","keywords":[],"options":[{"case":"Ninety people are cut off, and you have a boat.","catch":"Your own island loses sailings, and the Punctual never gets a rest.","effects":{"boat":-2,"goodwill":1,"money":-1},"id":"a","next":[{"if":{"at_least":null,"at_most":null,"flag":"pier-secret","meter":null,"not_flag":null},"to":"the-photograph"},{"if":null,"to":"the-count"}],"outcome":"The two islands, forced to sit together, produce a choir and a lawsuit. The government files the matter as solved, and it takes them until winter to find an old boat. They send you a crane.","set":[],"text":"Share the boat, and charge what they can afford.","value":"care"},{"case":"Two islands can support a proper service. One barely can.","catch":"You are driving a bargain with people who cannot say no.","effects":{"boat":-1,"goodwill":-1,"money":3},"id":"b","next":[{"if":null,"to":"the-count"}],"outcome":"They sign, and the route brings a subsidy nobody had thought to claim. Your own island grumbles at the gaps. On the other one, you are the villain in the school play.","set":[],"text":"Run the route only if they sign it over to you for good.","value":"ambition"},{"case":"One old boat stretched over two islands could leave both with none.","catch":"They spend months relying on fishing boats while you sail past.","effects":{"boat":1,"goodwill":-1},"id":"c","next":[{"if":{"at_least":null,"at_most":null,"flag":"pier-secret","meter":null,"not_flag":null},"to":"the-photograph"},{"if":null,"to":"the-count"}],"outcome":"It takes seven months, and two families give up and leave. Then the government delivers a ferry far nicer than yours. It has a lift. They sound the horn whenever they see you.","set":[],"text":"Refuse, and back their demand for a new ferry.","value":"caution"}],"settings":[],"situation":"The next island’s ferry has been condemned, and its ninety people ask to share yours until winter. It would cost your own passengers two sailings a day. They have very little money. In your first year, when you were scraping together the price of a ramp, you asked them for the loan of a crane. They sent a price list.","title":"The Other Island","topics":[],"twist":{"favours":"c","text":"An official hints that if nobody helps, the government will have to buy them a new ferry. If you do help, the problem will be considered solved."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-photograph","keywords":[],"options":[{"case":"It is late, but it is still yours to tell.","catch":"They will mind the long silence far more than the knock.","effects":{"goodwill":-1,"money":-2},"id":"a","next":[{"if":null,"to":"the-walrus"}],"outcome":"You are fined, and the caretaker gets his bonus and an apology. He says he saw you do it and thought you had enough on. That is much worse. The calendar sells out.","set":[],"text":"Go to the council and own up first.","value":"candour"},{"case":"The pier is mended. Risking the ferry over it now helps nobody.","catch":"Until today you only kept quiet. This is hiding it.","effects":{"goodwill":1,"money":-1},"id":"b","next":[{"if":null,"to":"the-wages"}],"outcome":"November becomes a puffin. Thrilled by her first big sale, the photographer gives up her job. She now waits on the pier every day to take more of the pictures you like so much.","set":[],"text":"Buy the picture outright and have November changed.","value":"caution"},{"case":"She keeps her picture, and you neither bury it nor stage a confession.","catch":"You hand the timing to chance, and wait for a knock on the door.","effects":{"boat":-1,"money":-1},"id":"c","next":[{"if":null,"to":"the-walrus"}],"outcome":"The whole island sees it at once. Nobody tells the council. But people who want a parcel carried free have started remarking on what a nice month November is.","set":[],"text":"Let it be printed, and answer truthfully if anyone asks.","value":"fairness"}],"settings":[],"situation":"The island calendar is about to go to print. November is a moody night shot from your first year, and clearly shows the Punctual hitting the pier, two days before the storm took the blame. You never reported it. The photographer has not realised what she has. It is her first published picture. The council is about to review your licence.","title":"The Photograph","topics":[],"twist":{"favours":"a","text":"The pier’s caretaker lost his bonus that winter, for failing to spot any damage before the storm. He has never complained. He has ordered three calendars."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-count","keywords":[],"options":[{"case":"The rules count passengers. These are passengers.","catch":"Your gain comes out of some other island’s ferry.","effects":{"boat":-2,"goodwill":1,"money":3},"id":"a","next":[{"if":null,"to":"the-wages"}],"outcome":"The subsidy doubles. Officially you are now busier than some airports, and the engine feels it. The figures go straight to the people studying the case for a bridge.","set":[],"text":"Let them ride, and lay on extra sailings.","value":"ambition"},{"case":"The pot only works if somebody plays it straight.","catch":"You turn down the kindest thing they have ever organised for you.","effects":{"boat":2,"goodwill":-1,"money":-2},"id":"b","next":[{"if":null,"to":"the-walrus"}],"outcome":"Offended, they stay at home even when they do need to travel. It is your quietest week on record. You use it to fix everything that rattles.","set":[],"text":"Ask the island to stay at home unless they need to travel.","value":"fairness"},{"case":"A year of true figures makes a better case than a week of hats.","catch":"You inform on your neighbours, and officials may ignore the books.","effects":{"goodwill":-2,"money":1},"id":"c","next":[{"if":null,"to":"the-walrus"}],"outcome":"She had wondered about the dog that crossed nineteen times. You get a modest rise. She then audits all twelve ferries, and you are not invited to the operators’ dinner.","set":[],"text":"Tell the counter about the rota, and hand over your real books.","value":"candour"}],"settings":[],"situation":"The government will count your passengers for one week in May. A high count means a bigger subsidy for five years. The island has found out, and has drawn up a rota for riding back and forth all day in different hats. Everyone will hold a real ticket. The subsidy comes from a fixed pot, shared with eleven other ferries.","title":"The Count","topics":[],"twist":{"favours":"a","text":"The last count was held in a week of gales, and the island has been underpaid ever since. At least two of the other ferries have rotas."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-walrus","keywords":[],"options":[{"case":"It is the island’s only road, and there are other rocks.","catch":"An exhausted animal goes back to sea, with the children watching.","effects":{"boat":1,"goodwill":-1,"money":1},"id":"a","next":[{"if":null,"to":"the-offer"}],"outcome":"It takes an air horn and six hours. The roof is on before the rain. He turns up in a town down the coast, which makes a fortune, and the school sends you nine reproachful drawings.","set":[],"text":"Have him moved on today.","value":"speed"},{"case":"Three awkward weeks for you may be life or death for him.","catch":"You are being generous with other people’s roofs and livelihoods.","effects":{"goodwill":1,"money":-2},"id":"b","next":[{"if":null,"to":"the-bridge"}],"outcome":"He stays a month and flattens your dinghy. The slates go ashore by human chain, a day after the rain. Many say it was the best summer they can remember. None of them is the builder.","set":[],"text":"Close the slipway and let him sleep.","value":"care"},{"case":"He stays, and pays for the trouble he causes.","catch":"You take on a month’s barge hire, and turn his rest into a circus.","effects":{"boat":-2,"goodwill":-1,"money":1},"id":"c","next":[{"if":null,"to":"the-bridge"}],"outcome":"Six thousand people come and block every lane. On the ninth day he tires of it, leans on your rudder and leaves. You clear a profit, mostly in unsold soft toys.","set":[],"text":"Run walrus cruises, and hire a barge for the freight.","value":"ambition"}],"settings":[],"situation":"In August a walrus climbs onto your slipway and goes to sleep. He weighs a ton and has come a very long way. While he is there you can land people but no vehicles. The wildlife officer says he may rest for three weeks, though she could lawfully move him on if you insist. The builder has a roof off, and his slates are on the mainland.","title":"The Walrus","topics":[],"twist":{"favours":"b","text":"The officer says he has already been moved on from three harbours, and is thinner each time. In the one that let him stay, he sank four boats."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-wages","keywords":[],"options":[{"case":"They have carried your experiment on their own wages.","catch":"It is one good year that you cannot repeat, and the rust carries on.","effects":{"boat":-1,"goodwill":2},"id":"a","next":[{"if":null,"to":"the-bridge"}],"outcome":"The mechanic stays, and peels the labels off. The crew then spend a week disputing whether it should be shared by hours or by years. They had always got on so well.","set":[],"text":"Give it to the crew.","value":"care"},{"case":"If she fails her survey, there are no jobs and no ferry.","catch":"Once again, the people come after the steel.","effects":{"boat":3,"goodwill":-1,"money":-1},"id":"b","next":[{"if":null,"to":"the-offer"}],"outcome":"The hull has never been better. The mechanic goes to the fish farm, and comes back on Saturdays as a consultant, at three times the rate. He seems much happier.","set":[],"text":"Put it into the hull.","value":"caution"},{"case":"A ferry that runs on unpaid people lasts only until they crack.","catch":"The owners get paid first, and everyone will know by teatime.","effects":{"boat":-1,"goodwill":-2,"money":2},"id":"c","next":[{"if":null,"to":"the-offer"}],"outcome":"The card is cut up and you all sleep. With clear heads you spot two years of overpaid harbour dues. The mechanic leaves anyway. One of you buys a coat, and it is widely discussed.","set":[],"text":"Clear the credit card and pay yourselves at last.","value":"fairness"}],"settings":[],"situation":"An old insurance claim unexpectedly pays out £18,000. The crew have gone without a rise since you took over. The hull needs work before next year’s survey. And none of you has been paid a penny in three years. One of you has been quietly putting diesel on a credit card. Split up, it would fix nothing.","title":"What Is Left Over","topics":[],"twist":{"favours":"a","text":"The mechanic has been offered half as much again by a fish farm. He has not answered them yet. He has started labelling things."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-offer","keywords":[],"options":[{"case":"The island needs a ferry that does not depend on anyone being a hero.","catch":"Once it is sold, nobody here gets a say again.","effects":{"goodwill":-1,"money":3},"id":"a","next":[{"if":null,"to":"the-new-ship"}],"outcome":"You sign in eleven places. The company’s man admires the Punctual warmly, and asks whether you know anyone who takes scrap. Your first free weekend is extremely long.","set":[],"text":"Sell to the company.","value":"caution"},{"case":"The people who cannot do without the boat should own it.","catch":"You leave with nothing, and they inherit every risk you know about.","effects":{"goodwill":3,"money":-2},"id":"b","next":[{"if":null,"to":"four-hundred-admirals"}],"outcome":"The pound is raised by public subscription and handed over in the hall. You give a short speech. It is interrupted by the first motion of no confidence in the new board.","set":[],"text":"Let the islanders have her for a pound.","value":"fairness"},{"case":"You have made the mistakes already. It would be a waste to stop now.","catch":"You turn down a new ship on behalf of four hundred people.","effects":{"goodwill":1,"money":-1},"id":"c","next":[{"if":{"at_least":null,"at_most":4,"flag":null,"meter":"boat","not_flag":null},"to":"the-tea-room"},{"if":{"at_least":null,"at_most":2,"flag":null,"meter":"money","not_flag":null},"to":"the-tea-room"},{"if":null,"to":"the-seven-fifteen"}],"outcome":"The company wishes you luck and seems to mean it. Nobody on the island says thank you, but someone oils your gate. The surveyor is booked for March.","set":[],"text":"Sign for ten more years yourselves.","value":"ambition"}],"settings":[],"situation":"The bridge is shelved, and a national ferry company wants your route. It promises a new ship and ten years of sailings, all run from an office three hundred miles away. You would get back everything you put in. The islanders would like to run the boat themselves, but can offer only a pound. Or you can sign for ten more years. You are very tired, and you have just got good at this.","title":"The Offer","topics":[],"twist":{"favours":"a","text":"You ring an island that the company took over. The boat is warm and always on time, they say. There is a pause. They do not know the name of anyone on it."}},{"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":null,"id":"the-bridge","keywords":[],"options":[{"case":"You know better than anyone what a ferry cannot do at three in the morning.","catch":"You end your crew’s jobs, and the island stops being one for ever.","effects":{"goodwill":-1,"money":1},"id":"a","next":[{"if":null,"to":"four-minutes"}],"outcome":"It passes by fourteen votes. People who wanted it shake your hand, then look at the boat and go quiet. The crew hear the result on deck, and carry on coiling rope.","set":[],"text":"Speak for the bridge.","value":"care"},{"case":"Some places are worth the trouble of reaching, and you can keep this one so.","catch":"You gain by it, and every future storm will be partly your doing.","effects":{"goodwill":1},"id":"b","next":[{"if":{"at_least":null,"at_most":4,"flag":null,"meter":"boat","not_flag":null},"to":"the-tea-room"},{"if":{"at_least":null,"at_most":2,"flag":null,"meter":"money","not_flag":null},"to":"the-tea-room"},{"if":null,"to":"the-seven-fifteen"}],"outcome":"The bridge loses by nine votes. There is dancing on the pier, and one family puts its house up for sale. The surveyor is booked for March. You begin checking the forecast at night.","set":[],"text":"Speak against it, and promise ten more years of ferry.","value":"ambition"},{"case":"They should choose between two things they own, with no thumb on the scale.","catch":"You lose everything you put in, and withhold the best-informed view there is.","effects":{"goodwill":2,"money":-2},"id":"c","next":[{"if":null,"to":"four-hundred-admirals"}],"outcome":"Owning a ferry goes to their heads, and the bridge loses by three votes. Each side is privately sure that you agreed with it, and a little hurt that you never said.","set":[],"text":"Give the boat to the island, and keep your opinion to yourselves.","value":"fairness"}],"settings":[],"situation":"The government will build a bridge if the island votes for it. It would mean twenty minutes to hospital in any weather. It would also mean traffic, locked doors and the end of the ferry. The island is split down the middle, and people keep asking what you think. You have seen who gets stranded, and you have seen who talks to whom on the boat. Your word will probably swing it.","title":"The Bridge","topics":[],"twist":{"favours":"a","text":"Your log shows nineteen days last year when nobody could get off the island at all. Nothing terrible happened on any of them. On two it was close."}}],"settings":[],"start":[{"if":{"at_least":null,"at_most":null,"flag":"tokens","meter":null,"not_flag":null},"to":"brass"},{"if":null,"to":"the-other-island"}],"title":"Year Three: The Far Side","topics":[]}],"defaults":{"audience":null,"group":null,"milestone":null,"project":null},"format":1,"id":"the-only-ferry","intro":"An island of four hundred people is about to lose its only ferry. At a public meeting, somebody says that somebody should do something, and you are all sitting too near the front. Now you own the Punctual: fifty years old, six cars, forty minutes each way. You have a three-year licence. Look after the money, the island’s goodwill and the boat. You will seldom manage all three.","keywords":["ferry","island","boat","community","transport","business","service","committee","volunteers","venture"],"meters":["money","goodwill","boat"],"settings":["work","volunteering","friends"],"title":"The Only Ferry","topics":["money","customers","secrets","health","loss"]}},"retold":null}},"habits":[]},"retold":false,"rounds":3,"solo":false,"title":null},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798352739	\N	\N
6265923172438390911	0	conversation	1	{"settings":{"mode":"coop"},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798352739	\N	\N
6266532061697507048	0	uno	1	{"settings":{"backs":"hidden","catch_window":"timed","draw_until_playable":"off","false_catch":0,"flip":"in_place","forced_play":"off","jump_in":"off","opening":"number","preset":"house","scoring":"single","seven_zero":"off","stacking":"upward","target":500,"wild_draw":"enforced"},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798352739	1798352739	{"winners":[0],"places":[1,2]}
6875966364825322826	0	uno-flip	1	{"settings":{"backs":"hidden","catch_window":"timed","draw_until_playable":"off","false_catch":0,"flip":"in_place","forced_play":"off","jump_in":"off","opening":"number","preset":"house","scoring":"single","seven_zero":"off","stacking":"upward","target":500,"wild_draw":"enforced"},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798352739	\N	\N
7235996591282318154	0	uno	1	{"settings":{"backs":"shown","catch_window":"next_action","draw_until_playable":"off","false_catch":0,"flip":"turn_piles","forced_play":"off","jump_in":"off","opening":"any","preset":"official","scoring":"single","seven_zero":"off","stacking":"off","target":500,"wild_draw":"challenge"},"teams":[null,null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798352739	\N	\N
7910440426318259370	0	conversation	1	{"settings":{"mode":"journey"},"teams":[null],"seating":"interleaved","seed":"0100000000000000000000000000000000000000000000000000000000000000","host":0,"keepsakes":[]}	1798352739	\N	\N
\.
COPY public.members (team_id, key, profile_id, hidden) FROM stdin;
1998105319437303168	0	1	f
1998105319437303168	1	2	f
\.
COPY public.nodes (id, address, expires_at) FROM stdin;
\.
COPY public.parlor_schema (version) FROM stdin;
1
\.
COPY public.profiles (id, name, created_at) FROM stdin;
1	Ana	1798352739
2	Ben	1798352739
\.
COPY public.remarks (table_id, seq, profile_id, text) FROM stdin;
\.
COPY public.report_parts (report_id, seat, profile_id, part) FROM stdin;
1	0	1	{"final_choice":0,"first":0,"mirror":null,"reads":[{"confidence":"hunch","option":0,"points":2,"reader":0,"subject":1,"verdict":"hit"}],"reason":"","runner_up":1,"stance":"stand"}
1	1	2	{"final_choice":0,"first":0,"mirror":null,"reads":[{"confidence":"hunch","option":0,"points":2,"reader":1,"subject":0,"verdict":"hit"}],"reason":"","runner_up":1,"stance":"stand"}
2	0	1	{"final_choice":0,"first":0,"mirror":null,"reads":[{"confidence":"hunch","option":0,"points":2,"reader":0,"subject":1,"verdict":"hit"}],"reason":"","runner_up":1,"stance":"stand"}
2	1	2	{"final_choice":0,"first":0,"mirror":null,"reads":[{"confidence":"hunch","option":0,"points":2,"reader":1,"subject":0,"verdict":"hit"}],"reason":"","runner_up":1,"stance":"stand"}
\.
COPY public.reports (id, game, team_id, filed_at, shared) FROM stdin;
1	scenarios	1998105319437303168	1798352739	{"group_choice":0,"mode":"quick","options":[["Quietly show your uncle one box.","fairness"],["Bury the boxes and never tell a soul.","care"],["Tell Gran what you found, and that you think she should own up.","candour"]],"situation":"Gran’s chocolate cake is a family legend, and she has never told anyone the recipe. Your uncle has spent eleven years trying to copy it. Today, taking out her recycling, you find six empty boxes of supermarket cake mix. In the kitchen, your uncle is about to begin attempt number ninety. What do you do?","title":"Gran’s Secret Recipe"}
2	scenarios	1998105319437303168	1798352739	{"group_choice":0,"mode":"campaign","options":[["Put every fare up by a third and pay the yard monthly.","fairness"],["Sell forty brass tokens at £1,000 each. The bearer travels free for ever.","ambition"],["Take the hotel’s interest-free loan. The owner says not to mention it.","speed"]],"situation":"The surveyor leans on the Punctual’s car ramp and his pencil goes through it. A new one costs £40,000, and you cannot carry cars after Easter without it. The bank has seen your accounts and sent a kind letter. Where do you find the money?","title":"Forty Thousand Short"}
\.
COPY public.seats (table_id, seat, key, profile_id, bot_name, bot_skill, team, has_left, wins) FROM stdin;
3238880316116949881	0	0	1	\N	\N	\N	f	0
3238880316116949881	1	1	2	\N	\N	\N	f	0
3604765974187056524	0	0	1	\N	\N	\N	f	0
3604765974187056524	1	1	2	\N	\N	\N	f	0
6075542911560664417	0	0	1	\N	\N	\N	f	0
6075542911560664417	1	1	2	\N	\N	\N	f	0
6265923172438390911	0	0	1	\N	\N	\N	f	0
6265923172438390911	1	1	2	\N	\N	\N	f	0
6266532061697507048	0	0	1	\N	\N	\N	f	1
6266532061697507048	1	1	2	\N	\N	\N	f	0
6875966364825322826	0	0	1	\N	\N	\N	f	0
6875966364825322826	1	1	2	\N	\N	\N	f	0
7235996591282318154	0	0	1	\N	\N	\N	f	0
7235996591282318154	1	1	2	\N	\N	\N	f	0
7910440426318259370	0	0	1	\N	\N	\N	f	0
\.
COPY public.secrets (name, secret) FROM stdin;
\.
COPY public.seen (profile_id, content_id) FROM stdin;
1	family-secret-recipe
1	the-only-ferry
2	family-secret-recipe
2	the-only-ferry
\.
COPY public.subscriptions (token_hash, endpoint, p256dh, auth) FROM stdin;
\.
COPY public.tables (id, code, node_id, epoch, game, status, settings, teams, seating, lifespan, locked, adjourned, host_id, starter_id, team_id, title, context_version, context, stand_ins, turn_seconds, paused, hides_invitation, hints, matches_played, seats_given, first_seq, active_at) FROM stdin;
3238880316116949881	QDTQK7	\N	0	scenarios	playing	{"content":"library","mode":"quick","pace":"relaxed","retold":false,"rounds":3,"solo":false,"title":null}	0	"interleaved"	"evening"	f	f	1	1	1998105319437303168	\N	1	{"avoided":[],"description":"We are two people who run a small bakery by the harbour, and argue about the opening hours.","setting":"work","use_model":false,"wanted":[],"words":{"audience":null,"group":null,"milestone":null,"project":null}}	t	\N	f	f	f	0	2	0	1798352739
3604765974187056524	M76K77	\N	0	level10	playing	{"advance":"earned","all_wild_groups":"off","go_out":"any","levels":[1],"skip_target":"next","tie":"playoff","up_card":"keep","wild_swap":"off"}	0	"interleaved"	"weeks"	f	f	1	\N	\N	\N	\N	\N	t	\N	f	f	f	0	2	0	1798352739
6075542911560664417	TCR7GX	\N	0	scenarios	playing	{"content":"library","mode":"campaign","pace":"relaxed","retold":false,"rounds":3,"solo":false,"title":null}	0	"interleaved"	"campaign"	f	t	1	1	1998105319437303168	The Only Ferry	1	{"avoided":[],"description":"We are two people who run a small bakery by the harbour, and argue about the opening hours.","setting":"work","use_model":false,"wanted":[],"words":{"audience":null,"group":null,"milestone":null,"project":null}}	t	\N	f	f	f	0	2	0	1798352739
6265923172438390911	9RTWMC	\N	0	conversation	playing	{"mode":"coop"}	0	"interleaved"	"weeks"	f	f	1	\N	\N	\N	\N	\N	t	\N	f	f	f	0	2	0	1798352739
6266532061697507048	FDM43J	\N	0	uno	finished	{"backs":"hidden","catch_window":"timed","draw_until_playable":"off","false_catch":0,"flip":"in_place","forced_play":"off","jump_in":"off","opening":"number","preset":"house","scoring":"single","seven_zero":"off","stacking":"upward","target":500,"wild_draw":"enforced"}	0	"interleaved"	"weeks"	f	f	1	\N	\N	\N	\N	\N	t	\N	f	f	f	1	2	0	1798352739
6875966364825322826	GPJ7KF	\N	0	uno-flip	playing	{"backs":"hidden","catch_window":"timed","draw_until_playable":"off","false_catch":0,"flip":"in_place","forced_play":"off","jump_in":"off","opening":"number","preset":"house","scoring":"single","seven_zero":"off","stacking":"upward","target":500,"wild_draw":"enforced"}	0	"interleaved"	"weeks"	f	f	1	\N	\N	\N	\N	\N	t	\N	f	f	f	0	2	0	1798352739
7235996591282318154	MQJ9QY	\N	0	uno	playing	{"backs":"shown","catch_window":"next_action","draw_until_playable":"off","false_catch":0,"flip":"turn_piles","forced_play":"off","jump_in":"off","opening":"any","preset":"official","scoring":"single","seven_zero":"off","stacking":"off","target":500,"wild_draw":"challenge"}	0	"interleaved"	"weeks"	f	f	1	\N	\N	\N	\N	\N	t	\N	f	f	f	0	2	0	1798352739
7910440426318259370	R93FYY	\N	0	conversation	playing	{"mode":"journey"}	0	"interleaved"	"personal"	t	f	1	\N	\N	\N	\N	\N	t	\N	f	f	f	0	1	0	1798352739
\.
COPY public.teams (id, revision, name, owner_id, invitation, members_given) FROM stdin;
1998105319437303168	2	The Ovens	1	e8b21a5f789766f23194965f	2
\.
COPY public.transfers (token_hash, secret_hash, created_at, used) FROM stdin;
\.
COPY public.writings (number, context_id, id, content, played) FROM stdin;
\.
SELECT pg_catalog.setval('public.contexts_id_seq', 1, true);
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
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (table_id, seq);
ALTER TABLE ONLY public.keepsakes
    ADD CONSTRAINT keepsakes_pkey PRIMARY KEY (profile_id, game);
ALTER TABLE ONLY public.match_players
    ADD CONSTRAINT match_players_pkey PRIMARY KEY (table_id, first_seq, seat);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (table_id, first_seq);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (team_id, key);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_pkey PRIMARY KEY (table_id, seq);
ALTER TABLE ONLY public.report_parts
    ADD CONSTRAINT report_parts_pkey PRIMARY KEY (report_id, seat);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (table_id, seat);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.seen
    ADD CONSTRAINT seen_pkey PRIMARY KEY (profile_id, content_id);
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
CREATE INDEX matches_by_finish ON public.matches USING btree (finished_at) WHERE (finished_at IS NOT NULL);
CREATE INDEX matches_by_profile ON public.match_players USING btree (profile_id);
CREATE INDEX members_by_profile ON public.members USING btree (profile_id);
CREATE UNIQUE INDEX personal_tables ON public.tables USING btree (host_id, game) WHERE (lifespan = '"personal"'::text);
CREATE INDEX remarks_by_profile ON public.remarks USING btree (profile_id);
CREATE INDEX report_parts_by_profile ON public.report_parts USING btree (profile_id, report_id);
CREATE INDEX reports_by_team ON public.reports USING btree (team_id);
CREATE INDEX seats_by_profile ON public.seats USING btree (profile_id);
CREATE INDEX tables_by_activity ON public.tables USING btree (active_at);
CREATE INDEX tables_by_host ON public.tables USING btree (host_id);
CREATE INDEX tables_by_team ON public.tables USING btree (team_id) WHERE (team_id IS NOT NULL);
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
ALTER TABLE ONLY public.keepsakes
    ADD CONSTRAINT keepsakes_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.match_players
    ADD CONSTRAINT match_players_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.match_players
    ADD CONSTRAINT match_players_table_id_first_seq_fkey FOREIGN KEY (table_id, first_seq) REFERENCES public.matches(table_id, first_seq) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.remarks
    ADD CONSTRAINT remarks_table_id_seq_fkey FOREIGN KEY (table_id, seq) REFERENCES public.entries(table_id, seq) ON DELETE CASCADE;
ALTER TABLE ONLY public.report_parts
    ADD CONSTRAINT report_parts_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.report_parts
    ADD CONSTRAINT report_parts_report_id_fkey FOREIGN KEY (report_id) REFERENCES public.reports(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_team_id_fkey FOREIGN KEY (team_id) REFERENCES public.teams(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seen
    ADD CONSTRAINT seen_profile_id_fkey FOREIGN KEY (profile_id) REFERENCES public.profiles(id) ON DELETE CASCADE;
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
