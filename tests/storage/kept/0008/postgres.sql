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
CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;
COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.approval_requests (
    project text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    force_reason text,
    percent integer,
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL
);
CREATE TABLE public.approvals (
    project text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    token_id text NOT NULL COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL
);
CREATE TABLE public.audit (
    project text NOT NULL COLLATE pg_catalog."C",
    id integer NOT NULL,
    at text NOT NULL COLLATE pg_catalog."C",
    actor text NOT NULL,
    token_id text COLLATE pg_catalog."C",
    action text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL,
    details text NOT NULL
);
CREATE TABLE public.batches (
    project text NOT NULL COLLATE pg_catalog."C",
    id integer NOT NULL,
    summary text NOT NULL,
    changes text NOT NULL,
    retry_key text COLLATE pg_catalog."C",
    result bytea
);
CREATE TABLE public.cached_answers (
    project text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    used_at text NOT NULL COLLATE pg_catalog."C",
    answer bytea NOT NULL
);
CREATE TABLE public.captures (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    details text NOT NULL,
    frame_times bytea NOT NULL
);
CREATE TABLE public.channels (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    revision integer NOT NULL,
    updated_at text NOT NULL COLLATE pg_catalog."C",
    updated_by text NOT NULL,
    rollout_release integer,
    rollout_percent integer,
    last_rollback integer DEFAULT 0 NOT NULL,
    deleted boolean DEFAULT false NOT NULL
);
CREATE TABLE public.job_bodies (
    job text NOT NULL COLLATE pg_catalog."C",
    body bytea NOT NULL
);
CREATE TABLE public.jobs (
    id text NOT NULL COLLATE pg_catalog."C",
    project text NOT NULL COLLATE pg_catalog."C",
    operation text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    channel text COLLATE pg_catalog."C",
    request text NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    attempt integer NOT NULL,
    losses integer NOT NULL,
    beats integer NOT NULL,
    done integer NOT NULL,
    total integer NOT NULL,
    doing text NOT NULL,
    seconds_left double precision,
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL,
    ended_at text COLLATE pg_catalog."C",
    status integer
);
CREATE TABLE public.judgements (
    project text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    answer bytea NOT NULL
);
CREATE TABLE public.level_revisions (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    message text NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL,
    document text NOT NULL,
    origin text NOT NULL,
    imported boolean DEFAULT false NOT NULL,
    unseen text DEFAULT '[]'::text NOT NULL
);
CREATE TABLE public.levels (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL
);
CREATE TABLE public.policies (
    project text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    rules text NOT NULL
);
CREATE TABLE public.profile_aliases (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    alias text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.profile_tags (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    tag text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.profiles (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    search_text text NOT NULL,
    base text COLLATE pg_catalog."C",
    updated_at text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    measured text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    apex_time double precision,
    apex_height double precision,
    fall_time double precision,
    airtime double precision,
    range double precision,
    landing_speed double precision,
    min_apex_height double precision,
    min_airtime double precision,
    max_height double precision,
    impact_angle_deg double precision,
    max_range double precision,
    best_angle_deg double precision,
    judged text DEFAULT ''::text COLLATE pg_catalog."C",
    failing boolean DEFAULT false NOT NULL,
    failures text DEFAULT '[]'::text NOT NULL,
    dash_distance double precision,
    dash_gap double precision,
    wall_jump_height double precision,
    wall_jump_gain double precision
);
CREATE TABLE public.projects (
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    settings text NOT NULL,
    draft_version integer NOT NULL,
    updated_at text NOT NULL COLLATE pg_catalog."C",
    first_import_at text COLLATE pg_catalog."C",
    imported_settings text
);
CREATE TABLE public.release_levels (
    project text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL
);
CREATE TABLE public.release_profiles (
    project text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL
);
CREATE TABLE public.releases (
    project text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    details text NOT NULL,
    settings text NOT NULL,
    bundle bytea NOT NULL,
    retry_key text COLLATE pg_catalog."C"
);
CREATE TABLE public.report_rows (
    project text NOT NULL COLLATE pg_catalog."C",
    report integer NOT NULL,
    profile text NOT NULL COLLATE pg_catalog."C",
    fps double precision NOT NULL,
    drift_percent double precision NOT NULL
);
CREATE TABLE public.reports (
    project text NOT NULL COLLATE pg_catalog."C",
    id integer NOT NULL,
    verdict text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL COLLATE pg_catalog."C",
    worst_drift_percent double precision NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    summary text NOT NULL,
    body bytea NOT NULL,
    gate boolean DEFAULT false NOT NULL
);
CREATE TABLE public.revisions (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    message text NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL,
    document text NOT NULL,
    hotfix_of integer,
    renamed_at text COLLATE pg_catalog."C",
    imported boolean DEFAULT false NOT NULL,
    unseen text DEFAULT '[]'::text NOT NULL
);
CREATE TABLE public.served_releases (
    project text NOT NULL COLLATE pg_catalog."C",
    release integer NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.shares (
    id text NOT NULL COLLATE pg_catalog."C",
    secret_hash text NOT NULL COLLATE pg_catalog."C",
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL,
    label text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.tokens (
    id text NOT NULL COLLATE pg_catalog."C",
    secret_hash text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    role text NOT NULL COLLATE pg_catalog."C",
    project text COLLATE pg_catalog."C",
    channels text NOT NULL,
    expires_at text COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL
);
CREATE TABLE public.traces (
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    details text NOT NULL,
    frames bytea NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0008');
INSERT INTO public.approval_requests VALUES ('game', 'beta', 4, 'To keep a request', NULL, '2027-01-04T16:04:56.137434Z', 'admin');
INSERT INTO public.approvals VALUES ('game', 3, '066440a697182708e3c1', '2027-01-04T16:04:55.873165Z', 'designer');
INSERT INTO public.audit VALUES ('demo', 1, '2027-01-04T16:04:54.524246Z', 'admin', NULL, 'project.created', 'demo', '{"title":"Demo","loop":{},"fps":[30,60,120,144,240],"tolerance_percent":5,"unit":"m","min_slack":0.05}');
INSERT INTO public.audit VALUES ('demo', 2, '2027-01-04T16:04:54.524246Z', 'admin', NULL, 'profile.saved', 'symmetric', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('demo', 3, '2027-01-04T16:04:54.524246Z', 'admin', NULL, 'profile.saved', 'asymmetric', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('demo', 4, '2027-01-04T16:04:54.524246Z', 'admin', NULL, 'profile.saved', 'variable-height', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('demo', 5, '2027-01-04T16:04:54.524246Z', 'admin', NULL, 'profile.saved', 'grenade', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('demo', 6, '2027-01-04T16:04:54.524246Z', 'admin', NULL, 'level.saved', 'first-steps', '{"revision":1,"message":"Start the demo"}');
INSERT INTO public.audit VALUES ('game', 1, '2027-01-04T16:04:55.485458Z', 'admin', NULL, 'project.created', 'game', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}');
INSERT INTO public.audit VALUES ('game', 2, '2027-01-04T16:04:55.494043Z', 'admin', NULL, 'profile.saved', 'héroïne', '{"revision":1,"message":"First"}');
INSERT INTO public.audit VALUES ('game', 3, '2027-01-04T16:04:55.512940Z', 'admin', NULL, 'profile.saved', 'grenade', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 4, '2027-01-04T16:04:55.518555Z', 'admin', NULL, 'profile.saved', 'gone', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 5, '2027-01-04T16:04:55.523814Z', 'admin', NULL, 'profile.deleted', 'gone', '{"revision":1}');
INSERT INTO public.audit VALUES ('game', 6, '2027-01-04T16:04:55.530694Z', 'admin', NULL, 'capture.saved', 'deck', '{"sha256":"ba7da2340103f6f9f92282b838cf3abe80b023cd50322da3f224c41ebf27e9ea"}');
INSERT INTO public.audit VALUES ('game', 7, '2027-01-04T16:04:55.670867Z', 'admin', NULL, 'report.created', '1', '{"verdict":"fail","label":""}');
INSERT INTO public.audit VALUES ('game', 8, '2027-01-04T16:04:55.727179Z', 'admin', NULL, 'report.created', '2', '{"verdict":"fail","label":"release gate"}');
INSERT INTO public.audit VALUES ('game', 9, '2027-01-04T16:04:55.727179Z', 'admin', NULL, 'release.created', '1', '{"notes":"","base":null,"channel":"live","report_id":2,"forced_by":"admin","force_reason":"To keep a forced one","overrode":["checks_failed"],"warnings":[],"unjudged":[]}');
INSERT INTO public.audit VALUES ('game', 10, '2027-01-04T16:04:55.727179Z', 'admin', NULL, 'channel.moved', 'live', '{"release":1,"previous":null,"force_reason":"To keep a forced one","overrode":["checks_failed"],"breaks":[]}');
INSERT INTO public.audit VALUES ('game', 11, '2027-01-04T16:04:55.739734Z', 'admin', NULL, 'profile.saved', 'héroïne', '{"revision":2,"message":""}');
INSERT INTO public.audit VALUES ('game', 12, '2027-01-04T16:04:55.756525Z', 'admin', NULL, 'report.created', '3', '{"verdict":"pass","label":"release gate"}');
INSERT INTO public.audit VALUES ('game', 13, '2027-01-04T16:04:55.756525Z', 'admin', NULL, 'release.created', '2', '{"notes":"","base":1,"channel":"live","report_id":3,"forced_by":null,"force_reason":null,"overrode":[],"warnings":[],"unjudged":[]}');
INSERT INTO public.audit VALUES ('game', 14, '2027-01-04T16:04:55.756525Z', 'admin', NULL, 'channel.moved', 'live', '{"release":2,"previous":1}');
INSERT INTO public.audit VALUES ('game', 15, '2027-01-04T16:04:55.763299Z', 'admin', NULL, 'channel.moved', 'live', '{"release":1,"previous":2}');
INSERT INTO public.audit VALUES ('game', 16, '2027-01-04T16:04:55.766595Z', 'admin', NULL, 'profile.saved', 'coins', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 17, '2027-01-04T16:04:55.772132Z', 'admin', NULL, 'profile.saved', 'wings', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 18, '2027-01-04T16:04:55.778436Z', 'admin', NULL, 'profile.saved', 'skater', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 19, '2027-01-04T16:04:55.783507Z', 'admin', NULL, 'profile.saved', 'ninja', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 20, '2027-01-04T16:04:55.794714Z', 'admin', NULL, 'profile.renamed', 'wings', '{"to":"winged"}');
INSERT INTO public.audit VALUES ('game', 21, '2027-01-04T16:04:55.794714Z', 'admin', NULL, 'profile.saved', 'winged', '{"revision":2,"message":"Rename wings to winged"}');
INSERT INTO public.audit VALUES ('game', 22, '2027-01-04T16:04:55.817729Z', 'admin', NULL, 'profile.saved', 'winged', '{"revision":3,"message":"Scale airtime by 1.1"}');
INSERT INTO public.audit VALUES ('game', 23, '2027-01-04T16:04:55.817729Z', 'admin', NULL, 'batch.applied', '1', '{"kind":"adjustment","message":"Scale airtime by 1.1","profile_count":1}');
INSERT INTO public.audit VALUES ('game', 24, '2027-01-04T16:04:55.839959Z', 'admin', NULL, 'level.saved', 'cave', '{"revision":1,"message":""}');
INSERT INTO public.audit VALUES ('game', 25, '2027-01-04T16:04:55.848007Z', 'admin', NULL, 'channel.policy_changed', 'beta', '{"strict":true,"approvals":1,"after":null,"fps":[30]}');
INSERT INTO public.audit VALUES ('game', 26, '2027-01-04T16:04:55.860441Z', 'admin', NULL, 'profile.hotfixed', 'héroïne', '{"revision":3,"message":"Hotfix of max_fall_speed, in release 3"}');
INSERT INTO public.audit VALUES ('game', 27, '2027-01-04T16:04:55.860441Z', 'admin', NULL, 'report.created', '4', '{"verdict":"pass","label":"release gate"}');
INSERT INTO public.audit VALUES ('game', 28, '2027-01-04T16:04:55.860441Z', 'admin', NULL, 'release.created', '3', '{"notes":"","base":2,"channel":"old","report_id":4,"forced_by":null,"force_reason":null,"overrode":[],"warnings":[],"unjudged":[]}');
INSERT INTO public.audit VALUES ('game', 29, '2027-01-04T16:04:55.860441Z', 'admin', NULL, 'channel.moved', 'old', '{"release":3,"previous":null}');
INSERT INTO public.audit VALUES ('game', 30, '2027-01-04T16:04:55.868162Z', 'admin', NULL, 'token.created', 'designer', '{"id":"066440a697182708e3c1","role":"designer","project":"game","channels":["beta"],"expires_at":null}');
INSERT INTO public.audit VALUES ('game', 31, '2027-01-04T16:04:55.873165Z', 'designer', '066440a697182708e3c1', 'release.approved', '3', '{}');
INSERT INTO public.audit VALUES ('game', 32, '2027-01-04T16:04:55.877500Z', 'admin', NULL, 'channel.deleted', 'old', '{"release":3}');
INSERT INTO public.audit VALUES ('game', 33, '2027-01-04T16:04:55.885612Z', 'admin', NULL, 'channel.moved', 'live', '{"release":1,"previous":1,"rollout":{"release":3,"percent":10}}');
INSERT INTO public.audit VALUES ('game', 34, '2027-01-04T16:04:56.062575Z', 'admin', NULL, 'report.created', '5', '{"verdict":"fail","label":"release gate"}');
INSERT INTO public.audit VALUES ('game', 35, '2027-01-04T16:04:56.062575Z', 'admin', NULL, 'release.created', '4', '{"notes":"","base":null,"channel":null,"report_id":5,"forced_by":"admin","force_reason":"To keep one with a level","overrode":["checks_failed"],"warnings":[],"unjudged":[]}');
INSERT INTO public.audit VALUES ('game', 36, '2027-01-04T16:04:56.087975Z', 'admin', NULL, 'level.saved', 'drawn', '{"revision":1,"message":"Import"}');
INSERT INTO public.audit VALUES ('game', 37, '2027-01-04T16:04:56.087975Z', 'admin', NULL, 'batch.applied', '2', '{"kind":"import","message":"Import the levels drawn","profile_count":0}');
INSERT INTO public.audit VALUES ('game', 38, '2027-01-04T16:04:56.098504Z', 'admin', NULL, 'level.saved', 'unplayed', '{"revision":1,"message":"Import"}');
INSERT INTO public.audit VALUES ('game', 39, '2027-01-04T16:04:56.098504Z', 'admin', NULL, 'batch.applied', '3', '{"kind":"import","message":"Import the levels unplayed","profile_count":0}');
INSERT INTO public.audit VALUES ('game', 40, '2027-01-04T16:04:56.109292Z', 'admin', NULL, 'level.saved', 'hills', '{"revision":1,"message":"Import"}');
INSERT INTO public.audit VALUES ('game', 41, '2027-01-04T16:04:56.109292Z', 'admin', NULL, 'batch.applied', '4', '{"kind":"import","message":"Import the levels hills","profile_count":0}');
INSERT INTO public.audit VALUES ('game', 42, '2027-01-04T16:04:56.125286Z', 'admin', NULL, 'level.saved', 'hall', '{"revision":1,"message":"Import"}');
INSERT INTO public.audit VALUES ('game', 43, '2027-01-04T16:04:56.125286Z', 'admin', NULL, 'level.saved', 'corner', '{"revision":1,"message":"Import"}');
INSERT INTO public.audit VALUES ('game', 44, '2027-01-04T16:04:56.125286Z', 'admin', NULL, 'level.saved', 'attic', '{"revision":1,"message":"Import"}');
INSERT INTO public.audit VALUES ('game', 45, '2027-01-04T16:04:56.125286Z', 'admin', NULL, 'batch.applied', '5', '{"kind":"import","message":"Import the levels hall, corner, attic","profile_count":0}');
INSERT INTO public.audit VALUES ('game', 46, '2027-01-04T16:04:56.137434Z', 'admin', NULL, 'channel.approval_asked', 'beta', '{"release":4,"force_reason":"To keep a request","percent":null}');
INSERT INTO public.audit VALUES ('game', 47, '2027-01-04T16:04:56.143640Z', 'admin', NULL, 'trace.saved', 'hop', '{"sha256":"362de02400ee3abf7ac4729e871aeaa6d07dad144592d626756e2533a943544f"}');
INSERT INTO public.audit VALUES ('game', 48, '2027-01-04T16:04:56.159565Z', 'admin', NULL, 'share.created', 'héroïne', '{"id":"066440a69b8b6ac62a1d","revision":2,"label":""}');
INSERT INTO public.audit VALUES ('game', 49, '2027-01-04T16:04:56.164226Z', 'admin', NULL, 'token.created', 'game', '{"id":"066440a69b9c7882ba25","role":"game","project":"game","channels":["live"],"expires_at":null}');
INSERT INTO public.batches VALUES ('game', 1, '{"id":1,"kind":"adjustment","message":"Scale airtime by 1.1","profile_count":1,"created_at":"2027-01-04T16:04:55.817729Z","created_by":"admin","level_count":0}', '{"revisions":{"winged":[2,3]},"levels":{},"settings":null,"imported_settings":null}', '899cd0d55b4824988a884d849680abf2', '\x1f8b08000000000000038d53db6ea33010fd173f236b7cb7f9956a851c30292b43109774ab28ffde718042d3ae5446b26c7cce5cce8c6fe4e4a7f295e42c23e510fc142a92bffcc9c8dc57eb81bc35dd1977f8b30a317c22c6304d783392fc76c7abe1bd18e68ee4b58f63c073730ee34472c21504ed407befeb5af14a8a4ac8933a81b6a55756110cfcea31023a7ab991ceb701596bcc8cd4c3a52539cfc87421b9c848ef07dfa698e40a695dee99a27a81304999dd0d333b0ffeda4cefc5dcef780114163c97d43821ac95dc19c50ff8eaf2d6ed0ca536865454aadd90817517631f92301bdc6e6843b9d94d20da3743f1776efbe2b70594b1694fbf0e8084ab8f7358fbd2866968ca8760be0fff8aa949fa6e5e80aa555adc19e6f64f2629b097f11b435809a9706695c2856d7cc9b994c834201968c397529fd90e7e6663c4039b496447df553806cf95734e9545ffcc6801ccaef9732c40601f85e4e0b812a92f6dd3153fa4201558c7b40165ac70bb00d22967c10af4abb90093a4ac9b10ab877a63e9e3c1cd327f8ca632137d3b83db8d7d1d3ea0966b2935b7e01c33e279d4bedf1f062b2977747dc70f1f610cd7101ff9fde7f57e7db5f7fb07ce857003f1030000');
INSERT INTO public.batches VALUES ('game', 2, '{"id":2,"kind":"import","message":"Import the levels drawn","profile_count":0,"created_at":"2027-01-04T16:04:56.087975Z","created_by":"admin","level_count":1}', '{"revisions":{},"levels":{"drawn":[null,1]},"settings":null,"imported_settings":{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}}', NULL, NULL);
INSERT INTO public.batches VALUES ('game', 3, '{"id":3,"kind":"import","message":"Import the levels unplayed","profile_count":0,"created_at":"2027-01-04T16:04:56.098504Z","created_by":"admin","level_count":1}', '{"revisions":{},"levels":{"unplayed":[null,1]},"settings":null,"imported_settings":{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}}', NULL, NULL);
INSERT INTO public.batches VALUES ('game', 4, '{"id":4,"kind":"import","message":"Import the levels hills","profile_count":0,"created_at":"2027-01-04T16:04:56.109292Z","created_by":"admin","level_count":1}', '{"revisions":{},"levels":{"hills":[null,1]},"settings":null,"imported_settings":{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}}', NULL, NULL);
INSERT INTO public.batches VALUES ('game', 5, '{"id":5,"kind":"import","message":"Import the levels hall, corner, attic","profile_count":0,"created_at":"2027-01-04T16:04:56.125286Z","created_by":"admin","level_count":3}', '{"revisions":{},"levels":{"hall":[null,1],"corner":[null,1],"attic":[null,1]},"settings":null,"imported_settings":{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}}', NULL, NULL);
INSERT INTO public.cached_answers VALUES ('game', 'c6c235b0a4152451852b3ea0353a4a59', '2027-01-04T16:04:55.721440Z', '\x1f8b0800000000000003b5574d8fdb3610fd2b84804513c0314889a448df7a6b2f3db6872250b4166d33d117f4e15d37f07fef2325cb96d6715204d5c1b0c81139efbde1ccf06bf0c59659b0093ef7451dac82beb41dde0afcadd3262dda60f33538d260c3c255b06fd2a3ed4e495f079b885edfb3eaa50c3642ac82439567496dca34ef4ec1265c63a8e9cba4ad8dc126eabc0a8ea6c9ecd6edb14b6d8e6d1a93b655897dfe0eb6b9499b96740743c275440af292e6f98638c396a41d8928d9d5ed8abc1c4c63bc99f39ad426fde2e7c37548c9bb346f2bf726f45a73f7c1fbe0e32ac8abaa76584cb9b7a5c1f6797534d8de969d018eae6a30d69ac226b6a873bbb55d62fadc3430e9ecf64b02137c45d7d42db5b75b58bb714c17e96b9275e39c7b693b538faf6dffecde808ead82ac49f7c9ae6a0a7c5ba799dbdd0f554d66dceee9ae334d32923a2e3c3237addd61d6e48e5a3a88d582ee26294ce79688bcdd0b543089936e072e0c28aefa324bf05db5752b5f86d3da6041ebc8e8eb918aa6ae728f74b471044f0eee6cd37630c45c9e6cd3fa9b9e5f02234ff7d34a852d6f99197c2a9c08830562c3bca62e32be5e3c2b3ce37cf4f460ecfed039e89cce1e67609b8bb9d482332d6215091a6925b1555aee3125d64246919032948a464ce9b3f3e2c545ded760e7347231dddaa2770c646ffc88e4fc79eb5738774451251895910a75ace2f0c611ce6f27ddb1c81abb5b42c7cb735be5bd93e303488be68fc21135cdd694f8ee835acfe6b8382fbc5b2c16ce29640f173bdfe05a3ac5b89040c2454825639163e5ba10a254731d72ce221669aac2f344c2621dc6a4e00abf4c72a5a9668f97c13a9f6de763beecf3fc7aee92ccb65d5a6ebd0242c948c6b1543a16da5132eaec33c343a95514b3982280fc9f307a2bb5c61323d6221d51bd149e51c5a988240d95566c26bc9271c843a54244a0f841e1990c11265c4bff27d6338ef99ac6348e624e39fe481f4d8f94674eef30a25cc2d805e17c3126658c13a27184a0297b2c3d8e930879cc63815318e9856692f190ea08a252469978a03d8e03ce6cac155c8bc452fbe53a3f267ea843c9751c4209ad010435e0983636ed6c55be119cdea88d3f42a90589309929ce643cd3dc738aa3ace3188e2222049fe0ba598650d44c31c59582549123f6256d4a5bee8704b4ad329788a79c8cc8309dab909be0d76be53b9e489e96594b7caacc4fa42a095d1157f04a3294b65f5ae2732b5626352ad4504f4bf3da91312dafc9ef3b62f15a99967c72c5fbd3ca1b8d78aea596d896209ef1c404bb975547c6bc46da35f9a3cff6867c3ad24fe4f98409f644ba8ab4a6eb7283f5d781e31c65a2eb1b73916a7b3070c9232e5347ddfda2efaaeea976d3680fb687e04edf30d1f3bf750d2bbf159c5f9488639af766ccf7ed2175e0982ff655dfb8d80b108b69760a96f9e6fadd32793c5ce5a30bf006d2faa82da06d379c3f3d7b5ce6bde9de266f279ebe81bc582176320488415881c0e0ecfc1ec53954f5550a34190d1a9f5b2deab46d6fb580fd86b841e33730b03c911dfa48437c0335a3f42e30c457148b18479d23ff28edface25ac91cf69d79b933a44ac92175845df76e4d9877451e12f5b8b19c091e409e3908e1f411cbef8499472ad916662810aa524555a8b09e5d35df17c2a71e05c2d7c02a2bc7ac1196b49665abb2f07b04ee1dc16d6b3a09f66407768809bf60ab4ebcbd2e439b2c443b4c3673fad292ab78c42d43c1aa2308aef446a551ae2f239d9a23d6c9ca0425f047518b7151c47e7e9079eabec84bcb33798c1088e380370f8916647eb0e128e6e630a039537c1a5074633dce4c6097db917ccee014bb3f3cd6de87c87aeeb1de6e358d193a9824130811649a327403d0d231edd14a29919e7e80751534193d6284043a4255599c3f5aee9cd0d457fd9ee402e6e923fbd9b2be2b776e25fc2dd55cf274fd3b4a51be34f0399889441d8b54f56134d3bfb6ab264bcdf5c18bab906c9b7f7a09fa1c8771dd31387f22e43c385ea7b9ca4c43b4f9c53a4da1149c96fff5c43c72740ef38b1a51f71867798834ff1923957c8bfc3dcb66a1ab3454f998c6c4cfc9ddfdea8715761cb5bf55a29f1e6662dd7320cff3bab213a0d4671f6b87287ef2eabb052524c56f247e2cee37037ce964c78092eb697aee1dd9192111db9a2232338720b8e0cd8dedf55207ca300c6f41d0500be43d6319d67e2fc2fb29fbff1d5100000');
INSERT INTO public.cached_answers VALUES ('game', 'c8eead59103ae83c98251031fe44c1f1', '2027-01-04T16:04:55.724901Z', '\x1f8b08000000000000036dcc4b0a84301004d0ab14593920821d3fe06d9a99163f1d0d89830bf1ee93c9dac5db54157599b70a878863125065e170b2aa199ef30123cf1ac1076c8dd1c712e72441f26cf93a0f2fbce69e2aaa51b0c63dafa984b54993b44997f4ff07f0f60111dc1ee465ee1f70927b8191000000');
INSERT INTO public.cached_answers VALUES ('game', '76d00c1767ec3468678c4c029b2206ff', '2027-01-04T16:04:55.753405Z', '\x1f8b0800000000000003a5565d6fa33814fd2b1652b52f1964631be3bccde3beec1f58ada80b4ee21930084c3a5195ffbec740d2269d69471a1221fc75ef3de75cfbfa25f9ee7c9d6c936f53db279b64f22ea0d5e2b3378369c764fb921c69b2657c93ec077374e1544e7db2e5f4b55d77cf3ed94ab9490e5d5397bdf5a609a7649ba5e81a265f8ebdb570529c37c9d10eb5aba28fde8c23dc0cd68c9d879f7fffdb244dd7f5d1a3f57be72d2635ddd16292f3c1c25be806f48db675a56bfbc6552e94766aec8029c155df4b4cc12a9ad2686aef2acc8efd186ecd8fb20eeb586c8cc1f66b739c9e620b31b04d520f665feebaa19d43aca3f7b9ab1b6a1bbd9b5db043b9425f0daff8aeb603466d1309a00ba5234819cad6866882cff39ec1952d23c13bd38c16447493af4bacebaa68f9d26d7a0b832e9231f52b1543df3533d2754e14ef1ae0ce0d63c0448c356565fa5f467e91af31fbaba5d6f9b7cc2c31b55184650614b43f4cd4efe512593b332ef8ed23d7c80fd6ed0f215251b0fccda330ee86cb6a2539572ca3ba505aea42c0b3f17b0ce529cd728d9fd294e7aa50e718d4734c97976417258b8938ba768a84d4efc2e2faf651efc2ca6f03e19a0a95b3f57d8d43a69a65bca05aaeef734c0bb7bb27028da7b16ba628ce175078c74a816d6587ca7aacfba2d25c679caae5ada838df0577672cbb21108cfcda18083bbfc1751f15133ce352d38233adb4c8d45b4b2cd59465794e3356e405483f5f59b8b3c3989045a13057ca824b917d6c0676beb9306f013f35cdeb362c6b3706e3ab59815c30ae732af222436c929f37abd052a75a7ca4b5600a8894a4cb877e9f82b19b53e82a9564739add499ff1bc9019e32050de6acf0a2d0aa6186532ff4ded599e092d0163fee031f8577a78aa84464eaf6f9acb4fd4673176f0a2a8662047e85b6b85c8334999cea4ce2513d927f20b253301dd8aac28f43bdd8410885aab2c32223ed25f15f0a93874e6687d62e7f71280674899bca0322f98e4b9e0671486a3199c09aef3ef54a777aa17f75b7ca5ee55767e233bc593718dbd89bfd0229748ea2be2799c817128a428f251214562023c9bc13bbf5f0ea2aaabe3f97c3daa911f3618870a907c0d84538204de90e38934c6d723994fd0e6443a4fe8868c1d319e2c15efaf91cc472e2c931e856b24e16089b73f02594feb94fcbd230ecdce8ee43156dec7cd3c698544ccc5217123415667221304de7d17c892e4928c29f967aaf7963c1ee923793a61803d90d091d186d058d84f93c83aaa4798067b91ab3a58843423f626b297548d35c312649672d29267149d588c4f7d1c466daf0ec94f8afe959e9f1ad892380df880c562ed89ec7015b164aeeeb1b0b90651ad5786d60c606e4e8b16d4cd82737af3c4f3edcdc5e65a36ae5144f7b18692de9aefb35bd4054ada0d94a941bf8568082f39c7c368857ee8fa57a0a8ec036e1b1f21c5fc3fc62594cef04351c31ee15cbf87b51e9257af6f7642cc0786727a81d54e63204f73c2b41d3e592a6f0062639afaf48a7139f23e82b8acf843942a457995127b19ba31c68a2bc8875f819cf7ea024fd307606aba67e4f0486a3bbabd5fe0468d1bd7ba9907fd700375877be730be420d93f7b669b00b3fc4bb2cfbf36c95454e51ae380eb00c852fff245b3b6f493c3549857bd91037792e2ea246945587d071e59b3b9ebafa849dbdb71841cf600903744462eaa38b076e8c2a202a1be610cfff038c1a4198120c0000');
INSERT INTO public.cached_answers VALUES ('game', '10ff6db09edc26e185687be1c23d26bc', '2027-01-04T16:04:55.755644Z', '\x1f8b0800000000000003abae050043bfa6a302000000');
INSERT INTO public.cached_answers VALUES ('game', '5d8e4ca4523738aa53e4d4956f732a98', '2027-01-04T16:04:55.856126Z', '\x1f8b0800000000000003a556cb6edb3814fd154240301bd7e05314bdeb7236f3038381c348b4cd56a20489726a04fef73994642776daa4409540301fba3c8f4b5ebe64df7da8b24df66d6cba6c958dc147b41afcec6c6f9b21dbbc64479a6d985865fbde1e7d3c6dc72edb08fadaaedae7906d945a6587b6aeb69d0bb68ea76cc3d7e86aec8fedced6f576e89cc34aac5865fd182ecde2bcca8eaeaf7c99d6edec3060e9ded9a10d58fbdfff5659ddb65d42e1c2de078749757b7498e443744010db1e7d836bfcd6375ded4b1fb76eac5d8f29d197dfb79882afe89aa6507b5f6276eacf6668555cc6526388ae5b9ac3f8945ac0c05659d5dbfd76d7f6cd04b14aab4f5d6d5fb9b4badd45d76f173996c00bbf6bec8851572751e82cf300a1fa6de3620a21a679cfd0cf6d93e8506c7010a21d43b5c5776d99225fba6de710d02731c66e91a2efda7a62bacc49865e01ee7c3f444c9c8c286df74be4174b6bbbbf466a7c78abcc8ca94926cc33e0a0fb61937f2f1764cda4b814b78f5a901f9cdf1f6292a260f99b4763dcf797afb51242334e4da18d3285c4ca36ec3194af29cf0dfeb4a122d7853e2750cf295d5eb25db22c25e7e09b310952bd8325cceda3dfc1ca6f810843a5ced9f2bee2506bc3b828a851cbfb9cd2c2efee8540e36968eb3199f30512dea982fd8044285dc0775ff43a375c503dbf3595e73b7077c1f88d8050e4d7c120d8f90daf7b544c0a2e94a18560461bc9f5db486c6d28e3794e392bf202a29faf2adcc5614caaa2d098ab542194e41f87419c6f3e4e5b208c75fdba0db7951fa20de5e4402e9930399579c1814d89f36a315a99b5911f792d990623ade8fcc3bc4fc1d42d287c555ab129cdeeace7222f14670202aa5bef596164c134a34ce5bfe93dcbb9340a34a61f22817f9547acb534c8e9e54d73f589fb2c61872e9a1a0671a4b98d56c89c2bca0c5726574cf24fec975a7109df0a5e14e69d6f524aa0369a2745e447feeb026b6a019f055a9fc4f9bd04101c29931754e505532297e28cc270b4bdb7d1b7e19debf4cef5e27e8b2fd2bdda2e6e6ca778b830d89bf89746e60a497d653c8d33280e8734453e6aa4484a8067db071ff6f34154b6553a9faf4735f2c345eb5101b2af91084a90c02b723c91da866a20d3095a9f481b085d91a1253690b9e2fd3590e9c84564d2a1700d241e1c09ee4724cb69bd267fef8847b37503794cd5f871354d5a28117b5990f88120abb9e49260f5d0463227b922c39afc33567b471e8ff4913c9d30c01e486cc9e062ac1de2afb3a43aaa471c7b77b1ab3c38409a18079bd4cbcadad97e06c9d78234e419452715e353978651dbcb43f693a27f95e7a70136244d033f7071f8f64476b89e383255f754d87c0d54cb95a1b13d949bd2a2817493e182de3ce97c7b73d9b9968d2b8ab47caaa1a473f6fbb42cea0225cd0ace5490dfc134c0cbcee9305aa81fdaee95282a7b8fdbc6474c31ff8f79496d38fe50d4b0478430ef692d87e475d5373b21e5034339bdd06ac62192a729619a163fd95add10c4c6b4d5e995e37ce47d4471fee20f59ea35caab52d8cbf08db174855c483efc8ae4b457677a863e8053dd3e23870752b9c1efc34c37795cfbc64f3a98871baa3bdc3bfbe1956a1c4370758d5df821dff9b33fcf5655e414e54ae000e3287cf927d9da0647d2a9494adccbfab4c973793135b12c5b40c7956fea786aab1376f6de61043dbd230cd481c456479f0edc842a02958b13c4f3ffc75da4a4260c0000');
INSERT INTO public.cached_answers VALUES ('game', '33a5c86ebc949c87fc9d6bc04b03ca88', '2027-01-04T16:04:55.859569Z', '\x1f8b0800000000000003abae050043bfa6a302000000');
INSERT INTO public.cached_answers VALUES ('game', '4bf069f2c0f809057b2d3e8dfe01ed53', '2027-01-04T16:04:56.038126Z', '\x1f8b0800000000000003ab562a2e2d2a4bad54b2aa564acf4fcc290631522b324b94ac0cf50c6a75940a72124bd2f28b728112d1d1067a063a206c06c440e9589d6810cb48cfc854c7182a14aba394915f00521d0bd45d945a5294990a32b4b616006baac7dd6b000000');
INSERT INTO public.cached_answers VALUES ('game', '85a0c76aeaca8066a56b45fc8a9dcede', '2027-01-04T16:04:56.043770Z', '\x1f8b0800000000000003ab562a2e2d2a4bad54b2aa564acf4fcc290631522b324b94ac0cf50c6a75940a72124bd2f28b728112d1d1067a063a206c06c440e9589d6810cb48cfc854c7182a14aba394915f00521d0bd45d945a5294990a32b4b616006baac7dd6b000000');
INSERT INTO public.cached_answers VALUES ('game', '679078df0b8e18388c1df2a9772d082b', '2027-01-04T16:04:56.050180Z', '\x1f8b08000000000000038d56db6ee33610fd154240d117afc0bb44bff5b12ffd81a250188976b8ab1b24ca8911f8df7bc6911d3be9a62b1886490e67ce9c339af16bf623f64db6cdbe2fdd986db2a58f09ab0e3f473ff96eceb6afd981675b2137d97ef287988ed532665bc5dfd7cdf0dc675b6336d9d3d036d5187adfa663b69539b6a6a5afe631040429e9cab0f44de5eb3ab4d956c3c99c429862bf47d4711ac6614a71c0fdecb4c90e616a624d78463fcf8034053f0f3d30fdfdcf266b87612474a1dfc73ec0a85ee63410f2d8a7006c6998b03b872e56b11bdb58c75485a50d134c52ac7f5430c13d9e7372b68f35ac691fc79d7fa99ab49ed10228c775392f8fb4020ab1c99ac9efabdd3075b81b5ec6a10f7d8a40bf9e0c53130884dfa530552b5fabff95946b88845322e5bc413acc6072aaba90c885a0dd67f01b2a1265e7db398090339bb836d4e4f8b2edc7007f914859c69590691cda73beab0d097ec5d7fa39c10e476d55fbf1a7b82f8ab77e7f75d4c5fe9d1e71c1d40d874b2c28195e3ce9f87a41d69d79d72bd2a710f74f89ea45f3bb870ce27431b7ce68e14c512ac3952b2d42f97e8f23931bab94b156da922b51ba13a178a63a79cd76a41455eb1cbb8518683ee150eefe293ee1b277400ae5b82eac58bf6f70382155c99d59bf4f540671f731732c1ee7a15d488d6f006f8410063785a4e4c237010090be462dc140e4aa2c8aa22c4a5e94426b53c0429f3e60bcf5c973f1212175e3b0ccd5ed4320afb9dd7be15a595972cdad2ba4e4ea1696cd6541a7604071278d35a72b0ff75e94765c6a258d4116567ded034ebec774aef87e69dbf797af6ae29c7c5fbf558216ca59ae6d295de18c3a6d569d8dcb9dfe4a6a14d8edc77e52da702e5c513a639c924edeeb2e70495aed20af2a8dbe119e0a4f0be15019052ff52f080f7aefb118eb6eb881864072fd6829cdff487e075c5879e34ce7a2d0549bc2a29684f94272a1ad54944359e0152badbd7123114416780d055187722c7ea6b910d695da5830a64aa79dfadacbafa9aeb855463aad8442a65a9e30040e7e8a9e26c627a53fb06ba5361ff8838d732597826b94385216e24e6e2e1dae3a6482e2447fe1e69a2dcfa5c20be10a83e255e08993e4cf7eea31c9defa4e3d34d47fafad181511928f68f0d91f8929ce50b01b7638b2d6f7cdccce1db23db2a1677cc3e681f99ebd4db6df67766ea9f0cc468ca799a5a7c0faf092d8da8e73f6e78e452c8730b3079ac60f9bb3d19a0cf397802cce0c752cb5d40cd1fb21b1b77666d89cb3bf96661fd8c3813fb0c7230ec46f2c0d6c0e29b501fef38c18c77848cb142e4ad54f0190ce19f79e78cbf69e464e3a8eb4c0c4ae9fb2ff18e5573260be65b409ecc0196079643bfcf508ec3c9f692ac51611d7b1dff909ac9ce5ee40cbb9a0a45368314e520f29acb9fb1b73db17ae41891c1a80acc6989a6666e082751b90de80d9003d5476a26c7d7388547d14392172486718a77f01e702163c38090000');
INSERT INTO public.cached_answers VALUES ('game', '16cad865d62afc6e205fd7e002dbdd6f', '2027-01-04T16:04:56.050180Z', '\x1f8b0800000000000003b558e96ee338127e1542408019c0a3e14d294f30fb02bb3f160b35dba26d4deb8224c7c936fceef3152d9f71d2e9e91e3b082c1ec5aaafbe3aa8afc997aa2d93c7e4cf6dd3278b64db56139e1afcecfde09b3179fc9a3cf1e451e85464e7ef22590ffea99a5e8a6d9f3c4a9dba5ca92cd33277469e27cb6ed7268fdaa4da9cbf8b64d3d565d187d6d7d30b76a7181ab66d31f6214017974a77feaafd22790a43592d49b195af6ae836043f762d94fb2f64f58f8c8647e62766f234d76cd58f0bb6db842130df87e76213aaf56662d5c8446a046b16ac8348366d026bfc73d56c1bd6ad682ef9df22a9bbae27ab43bbaeda80336b2cc699553b05d8357503c6c6d05445d5f475b5aca6226ceb3060c9542dbf1458825d3ce5246a5d2db19ac6318db38a729ae7e8619c423f3f8edbcff40493c4222907bf2e56ddd0606fef4b3a3d0e754319e874bf9ac250cc20cf8267f04eb227cc869ad0e507b78e407c289a30910815d7ede08850909357be1e0370edb66d59605fb724c9c7e108e2541118db7e8662e8bb3a5a3aaf21029d145c55c3386121e6ea62e9fb37353f12a5f6eb93a4a66a2f9139e8d490130e2b4088f0ec890e5f8f9a351171e3447efe68392b7ef03e68987263cef3dc61be1a8e9bb1416b0c3bae05b742e360dfae43a4a392ca2a8c655a0bb1279576c4bdafc98a1ca6c87d2011c151be56ca5e7ddc8d522acd24043bcb95e2c6e6f25a29e732616d6e3263a4c8cc85524208956b6184755aa97c4f14a956b7a0e0e1f3d8d55b72d46f80931b75fa48842a0219ac5886768af3b9929a73fc5740425a927aa5ed8d38a9b411580b0d3559612fa59914ba675665127fe498fd8569b77ac14868c4056ca424a22f0589d43a69851212c27496e5d9fe84c38d1c21790e5dac1216d009a3de9693eb4cee21e8cf6a8a11d16eebfa1c9545598d936f97d10b4058664059c88c639fdd2f66cfc76cf3bef39d8473003bfdd0af7c9f4311ae2219b95537becf8cd23087ccb052db4bdf5b2b8415523b4c39fd51df6b672d07cfe179cb239b2e7d9f81114a433418ab61ed377c2f8433b9e5608bcca5d336bf9426d32ccf1594276223e567e63de7f35cf09ccb3c23902d5873434a61f20c3038a7e81cf3a6f7b9054e4e03ee9c43907e5b0cdc693ee87c85e8729c98a938dcaff628114f7ea8fc5475ed2b87f3d9d5b3cfb1f9360b1172361756e5c659b0898beb3cc439c2524b27808746223afb1d73463b8492539ccaad11e4a39d1fdaaa5d533e8266c8b5d37608478b969bb0fc724855ad27f9c9b20e7e1863e993a9620ddb214553e97ae9691a8575b9492e2b6eefc791ea4f98a8f4be21e091d1b2104b70c0de17b642f31058ac858b58b5a1d5ac63e30754d6085d83dc8e4350796f93e04523724ab2271de870aa37ac0ffe4b3c94d228d575df96ac45211c49b9644f913a1b8e3ee16c26aae080ca7ca7b3389df173fb8a2b0caeb3c793afb72162c04d06048c44b8644836482c1b3fc429aa30dd7620462660a82f5f92fd5d240f39fe528c70d471ddc2399f7db2f60d7308ce663b4eec7320149a0e3fc99c4b60677d4ed81e52d17b143aecf841ceb814694c65c830a8cc0669ed64e4c35dcec4203ad866dd030caabb1d4357c4ca3056ebf6602b79aeae9a2a82903f5cd9b94263388c673ba76ddb86ba46ecbd6bec61db0f1a8b3424d1dd480373450ea2e86f4448d70646a98c2d899123a32276742819b9eca0395ab238f0b92b5fd8d4ad03663002768b2bcb97e8247f0fcfd574367eddf9fa5db36901fb449b3e510cd4301acf24e913611bf34c28bf0b0e4a69c47a5f3e55140988a3213401dc7b4c8e2d2b7ad7a10ea4e8b18dbf6adb6f97ed2fae39df75cf50fcdd6460e53bc980fd822eb6bbca2abfd2c523064e712a5902ed95419247cd36c2e5a8581785e7bc0c9e45cf8a4e41490483758ef2460cb0a26b6b60330ddb70e198ff54d3861d7160ff8e382c583c9b743f47b9d40f911da7334122c71f8e1c8a4e6c7cd582dbff2c3629fb17c2343268643b92d97613eb6bff124811acddf9973421c29ef8b0aa9e4359ccf7ae23152eae67f6f5fdec9fe2c2bb85e1835ca07eca48870a8986815ac1bb44e01ff0bc67111a4626930e96b33ffe7fce0bb1aa465858d5c6115a78871f32cdf96b7ef09fc08fefc6ebeff063d90d4358a2652f669f9f58b2bff3e603979b572f3c72aeeebce7b0c6fcecf715e61bef2bee5025b74667d4cdeb78cbbd43165ae5e83aa06dc671ad11e603dc89b8d0fb83919df063ab6e385bc17e79e26c068c9d0163335eec122f7680ebd70f922b8e7d9b5c3f08e847b904dc2794a530c51ab5ff0b13fbe96447130000');
INSERT INTO public.cached_answers VALUES ('game', '5968dd8dd81c88a8f74f2b29ffa3509c', '2027-01-04T16:04:56.053639Z', '\x1f8b0800000000000003abae050043bfa6a302000000');
INSERT INTO public.cached_answers VALUES ('game', '8e0bca60ec35316bc42d4e48b7fc2b63', '2027-01-04T16:04:56.053639Z', '\x1f8b08000000000000031dcc4b0a80201446e1adfc382a90a840a836137770ed0a8a92f68068ef61933339f03d4a62524bed024bce675081996053d6b884770625be5761b74981cb183ad38f081af1e41d4518816e178e8068eb44433ec79f992bd3aaf70385b0fdc466000000');
INSERT INTO public.cached_answers VALUES ('game', '62ca08084f2dabc11f806402f8541873', '2027-01-04T16:04:56.081733Z', '\x1f8b0800000000000003ab562a2e2d2a4bad54b2aa564acf4fcc29863194ac0cf50c6a75940a72124bd2f28b728112d1d1067a063a067aa63a86606c10ab136d041731008bc4ea2865e4178014c7023517a5961465a682ccacad0500f3e17e926a000000');
INSERT INTO public.cached_answers VALUES ('game', '57066561b41311916aa7f4f38c1ac609', '2027-01-04T16:04:56.086686Z', '\x1f8b0800000000000003ab562a2e2d2a4bad54b2aa564acf4fcc29863194ac0cf50c6a75940a72124bd2f28b728112d1d1067a063a067aa63a86606c10ab136d041731008bc4ea2865e4178014c7023517a5961465a682ccacad0500f3e17e926a000000');
INSERT INTO public.cached_answers VALUES ('game', '0d2fa31fa3795267b76059a0d67076dd', '2027-01-04T16:04:56.135831Z', '\x1f8b0800000000000003a556cb6ee33810fc154240b0178f40897afa36c7bdec0f2c160a23d13627142990941d23f0bf6f51929fc9640e510043249bdd55d50fe53d7a95ba8bd6d1afb11fa255346ae9b1eaf13a70cb7b17addfa33d8dd6095b455bcbf7d21f9b7188d68c5ed79d39e8689de7ab686754d70c4273e58fd13a8db16547ddb8410804a94eab682f6c27db1063e0ce218c15dc198d38fffeb78a9431438828f4566a012365f60246527b8168de58ec39d1cb46f68392adf48d1895b030f1b27d6d60825b34a6c1d556b6b00efb38eef95bd3f9e52c2c9c17c3b274e34b580143b28a3acbb7cdc6d87e82d885e8d396b19d08d1f9c60bdb2cd417c70bbf8b6f8f53a182007496d44114dbf4c207176cb23b402bd10481375c390121cca8bb06f74c1b3c9fb7f920e0500631c66191c20e464d4c179b90bc0bc08db4cec31067aa69f9f05be4e7f429bebd78eaa5be5566c6d48724cc16c8a078e3217fef6764fda478c6ee9f7c41be1372bbf3418a2a296e9e12e7d29e6f9739636592d2ba2aebbcae3244e67a8ba322a66951e3afac292bcaaa3c055087502eefd126a42c14a293fd1804e93ec062f5fd537e8055dc036135cdca22597e2f38f2b84e5256d13a5f7e4fa12ce4e651082c5e9c516348ce0f48f8a04a85b612b6151af77e947151a78c96f36f49b3d303b80767e99d8050e4f7ce20d8e986d723aa246329cb6b5ab1a42eeb2c2d6f3d25714d93b428689a544505d14f17151efc244996575509db3caf589ea55fbb819f5fd24f2da047a5ae6dd874d279aedb29034596b0baa05951a5c096b313c6c29e5bc9bd34fa437ee98364f3ce359ff4821def0070e0564bbd9deba7355d68ab4b8721a5c27389c68d7e7ac2284181adc8fe4814d79d2353e1ab23319ad0157186704de641f5972353a7c03319306f1cf13b41b478f36469b298fcbd21124b231c790e03f37935192d58093f0724d211d4619aa51941746d3c99cb32272e26ff8cdd5690e73d7d262f471c244fc41be284f74ac07f1c05b9d0f47eb4e22c73bb13803431d63cc812b54a703b834c63467a72c0ac0833f43884638ce476177d32ab2ff27cea604d8219f8818bc0dd23d9e00b22c83494c33c920aa89649df730be5a67cf6906e4a1da3774f28cb9befd1a5db2f2842f830fac820f8eb1416ed4c49bf42663ac82f9034c08b507917ea3b335c8962205b7c24be620afb6ff34273dc3d7fa07553d07331d4e999533f3a4f5ea66ae90d5e9338bf63876ee2ddf14a701e515ff19b6f7c93621987c9cd585d56094bf2fa9ab8a74f194e2d19b88521f10442ca1c50bd8e74c2c9ad9eb986ec2ad9cb4984fae98ee706ff285877e5e947ad8552e8bf2fc9ced7be5fa779555086d9949434c5a42afe9050a30509738eb4f890da90d1223b6734b06c0da0e31b3d6dbc98ee889ede0a9c60c70a92803a90f06e2fc3880ca83c50093f413cfd0f9e591e6fc3090000');
INSERT INTO public.cached_answers VALUES ('game', 'e90bcbad2f580318c002efe2e569c425', '2027-01-04T16:04:56.135831Z', '\x1f8b08000000000000037d55cd8ea4380c7e9528d26a2f0c4a08bf75dbe35ce605562b3a0d2e2a3390a0245477a955efbe3645d15dddb3cb0161c7b13f7ffee18dff32b6e707fe7399669ef0c59a88d2849fb3f67a0afcf0c6cf821f6496f0c1ebb389977699f9418977b9772f961f8a22e12737f6ed0c568ff1c20f598a2abfd836cc0018a4a62b6eb17dabbb0e467ec8d1498800ded801a3cedecdce47e3f03ebf26fc0cbe371de199750808c9830ece22a6bfff49f8e8dc4ce8c00ec6021a754b888e901b1b01b145e7511b6032ad99e6d17426b6b08ce0d1249aee578b26784fa4829c0da6436bd2e3f1a45fdb3e6e672420ca7913c3f24c12a29009efbd1edaa3f313de85d7d959b0d120faedc4f91e08843e46f0edc6d7e67f23650f11f1944859155487804cfa7682482e24695f905f68a928473d0640425636f19aebc8f15dad67407f864859e68d103fbb71cd77b3a182eff8461d22dae1d1d8767afe4fdcf78a8f7ad81d4dc6bed323ef982677bec7c24ac2aba63abedd914d2beff986f404663845ea975c3c3c6460fcddbc6c8a5c364555ab42a8a62e3194b6031e1569512a55946556d642c9bab9128a17ea93377ea44a51b706332dc440ff05876a1e9fea0baef20148a51a9157a5dcde1f70343253b5688aed7da53630c7cf99a3f01cdcb85035be21f8424a59e04d995172f04d22002c7d87bd8406325575555575558baa96795e5468915f3f61fce853a4f25342ea83c33a551f1f02b9e7f6e845e4aacc6a918bb2a9b24ca88fb0ca34abe8141950a2c98ab2b8ee3c3c7a517923b25c6545815994eaff7da0939f26ae1d6f97717c1fbeb637216adbdd3a2197aa29455ed659533585bae23a386b6f34ed8e2fe5159fa8ba69decb2976e0f88d005eb4b7b8906eedd3b99ec6689f28ac28446d704ef95f9129c1b0bf1276beb051db3eb0b5d1c70b7396898405c7b465b705f56760eb64a06736e396092c9e8059788d6c9baa947d3f3283a283c09e68a93e25abd18695e97b406602c336ccf22c6718ddbac86e5d59b090b21f4b3f007b3a8b27f67cc103f9078b8e05887104f49f72a20ba73c2e1eee34772740486bc656132d7cd0b439e2652601176f77e2bfd9c83b19687e60a444ec8813d0f2c28ef80701b6ae595a2e66c488dbf69eb44756d65a4d48cb3a65051654e2608bac6a708c1ffe46fb18ef1189195a62acc355e303a3416253828cf7482b603114bf52aaba3f1bea1b0a1b312cc415c3f55f8c2830ebfc060000');
INSERT INTO public.cached_answers VALUES ('game', 'cdbacc49ff27688bf04ae22156776ddd', '2027-01-04T16:04:56.135831Z', '\x1f8b0800000000000003a555ed8ea338107c150b69fee5388c311f7995d389f1809378c7d8084c32d128ef7ed5e48324bb3babd340146177bb5d55ed6e7f46efc6b5d13afa31757db48a266702461d3e7b35a86e8cd69fd13e89d63c8b79b9bcab683ba8bd09c77aeaa3759ac545254459666955c87431b6fee0a27526e34c2eef2ada79dbd6bd76ca862356c7981a26578fbdd6c052c469b1bce2b48af67a684d43c07a358ec03668357a0770fffcbb8aacf73dc1d46e6b9c8693f57b0d27e3820690e007cc8dba33b5e97a6b1a136a3d593dc02598e6bd860b56257142a1b6a68137cdc3dca98fba0d171b0dc6a0fbcb709cde68040c7c15b583dad61b3f7433c496769fa7fcd06ada5d6d821eea8b2a97c017b6b7d801566d498ee49c8711120d75a7038510b3df01cae99ab2b25176d410c24faeadb1ce3714f93aad7a8d8086c498fa8b1443efedccf4e24319bf01dc98610c7084cdd68dea7f8bfc9a59abb6b7489d71f7ca9c31759484b30732a83f14e5eff38aac9b159705af96274b2fc077da6c77f0cee244cac59e14b09be1ba180bb20cd34592f124e71936566eabe7f32352910bcc9559c6f989201de8b07c461b4a98a0f4996e2239da9f41e50f4ff1044ac4658ac0459e0891c8bc4a1f411545c9f3bc92a594292fe51d28ceb9a8322e795e644254273a2266f32c0a066fa3b71325ea2fc89948717b52d4162a0fa7a2d12eccf64aa45992e05f408934a7a80f689fc2a522931cbe4098118bfc3e9a8c81bdcc4599e2478939dd517bc6059240947070a4aacfee03f1382fd29c0b9e225856965579bae9f01487a749052cb9e039a4e352fc3e4e9595e909817e983057849bac5daab26ecd18946be62c40e1b484ca3c2d13accb4fe8127b3518158c773f253c79d2ec3cb3e434b981c737001cd4e08cdb5eba0f8a254c83bee26976ba793f9f35a7687dd458ad8691859d66692c58c70ea831ea3dc79ecc6865cd2efa458f6b7550c6fe2ec09a919b1e990a4c63ed916dd0ae359b9b19d5b1b14075c1d8a901ad7126dea138b1098fe5f329be6bfdb72ab961a0cda961b05eabf77953aa03d6ad98722d73e86423818b90a01bf19def179a6863035aeb573ce1ff4d56384f4955f1424829d05a5031f91f78dd259e9991f158545752dd3406f6a6094ae7f109c91ee8e1d4a9f6b8303c57f35704cf2bbec9b188d107449997051a9c04dd1bc3975f329c8fee995b5ebc8090f50786cb85b57a345b77e64ae9b5a633b308d5cb03cf0deed7615c7886c9396d2d2ae04bb2e765df4ea8487149a4127479251399fd219fde6946ed8035b87e5034d40bae0925928d0772dc6cf3c49b6f8f2cf8ad8605338366fc8179830bf96ffd61c2427eeb95fd923639b0575af4cafc865990c69822bd92b673b5ebf67fc9418d853a986af786fa1bd9026c3acc8ea7ff00cc4ac558c4090000');
INSERT INTO public.captures VALUES ('game', 'deck', '{"name":"deck","frames":61,"skipped":0,"generated":0,"mean_fps":57.98479087452471,"application":null,"sha256":"ba7da2340103f6f9f92282b838cf3abe80b023cd50322da3f224c41ebf27e9ea","created_at":"2027-01-04T16:04:55.530694Z","created_by":"admin"}', '\xd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913fd26f5f07ce19913f9a9999999999a93f');
INSERT INTO public.channels VALUES ('game', 'live', 1, 4, '2027-01-04T16:04:55.885612Z', 'admin', 3, 10, 4, false);
INSERT INTO public.channels VALUES ('game', 'old', 3, 2, '2027-01-04T16:04:55.877500Z', 'admin', NULL, NULL, 2, true);
INSERT INTO public.judgements VALUES ('game', 'c6c235b0a4152451852b3ea0353a4a59', '\x1f8b0800000000000003b5574d8fdb3610fd2b84804513c0314889a448df7a6b2f3db6872250b4166d33d117f4e15d37f07fef2325cb96d6715204d5c1b0c81139efbde1ccf06bf0c59659b0093ef7451dac82beb41dde0afcadd3262dda60f33538d260c3c255b06fd2a3ed4e495f079b885edfb3eaa50c3642ac82439567496dca34ef4ec1265c63a8e9cba4ad8dc126eabc0a8ea6c9ecd6edb14b6d8e6d1a93b655897dfe0eb6b9499b96740743c275440af292e6f98638c396a41d8928d9d5ed8abc1c4c63bc99f39ad426fde2e7c37548c9bb346f2bf726f45a73f7c1fbe0e32ac8abaa76584cb9b7a5c1f6797534d8de969d018eae6a30d69ac226b6a873bbb55d62fadc3430e9ecf64b02137c45d7d42db5b75b58bb714c17e96b9275e39c7b693b538faf6dffecde808ead82ac49f7c9ae6a0a7c5ba799dbdd0f554d66dceee9ae334d32923a2e3c3237addd61d6e48e5a3a88d582ee26294ce79688bcdd0b543089936e072e0c28aefa324bf05db5752b5f86d3da6041ebc8e8eb918aa6ae728f74b471044f0eee6cd37630c45c9e6cd3fa9b9e5f02234ff7d34a852d6f99197c2a9c08830562c3bca62e32be5e3c2b3ce37cf4f460ecfed039e89cce1e67609b8bb9d482332d6215091a6925b1555aee3125d64246919032948a464ce9b3f3e2c545ded760e7347231dddaa2770c646ffc88e4fc79eb5738774451251895910a75ace2f0c611ce6f27ddb1c81abb5b42c7cb735be5bd93e303488be68fc21135cdd694f8ee835acfe6b8382fbc5b2c16ce29640f173bdfe05a3ac5b89040c2454825639163e5ba10a254731d72ce221669aac2f344c2621dc6a4e00abf4c72a5a9668f97c13a9f6de763beecf3fc7aee92ccb65d5a6ebd0242c948c6b1543a16da5132eaec33c343a95514b3982280fc9f307a2bb5c61323d6221d51bd149e51c5a988240d95566c26bc9271c843a54244a0f841e1990c11265c4bff27d6338ef99ac6348e624e39fe481f4d8f94674eef30a25cc2d805e17c3126658c13a27184a0297b2c3d8e930879cc63815318e9856692f190ea08a252469978a03d8e03ce6cac155c8bc452fbe53a3f267ea843c9751c4209ad010435e0983636ed6c55be119cdea88d3f42a90589309929ce643cd3dc738aa3ace3188e2222049fe0ba598650d44c31c59582549123f6256d4a5bee8704b4ad329788a79c8cc8309dab909be0d76be53b9e489e96594b7caacc4fa42a095d1157f04a3294b65f5ae2732b5626352ad4504f4bf3da91312dafc9ef3b62f15a99967c72c5fbd3ca1b8d78aea596d896209ef1c404bb975547c6bc46da35f9a3cff6867c3ad24fe4f98409f644ba8ab4a6eb7283f5d781e31c65a2eb1b73916a7b3070c9232e5347ddfda2efaaeea976d3680fb687e04edf30d1f3bf750d2bbf159c5f9488639af766ccf7ed2175e0982ff655dfb8d80b108b69760a96f9e6fadd32793c5ce5a30bf006d2faa82da06d379c3f3d7b5ce6bde9de266f279ebe81bc582176320488415881c0e0ecfc1ec53954f5550a34190d1a9f5b2deab46d6fb580fd86b841e33730b03c911dfa48437c0335a3f42e30c457148b18479d23ff28edface25ac91cf69d79b933a44ac92175845df76e4d9877451e12f5b8b19c091e409e3908e1f411cbef8499472ad916662810aa524555a8b09e5d35df17c2a71e05c2d7c02a2bc7ac1196b49665abb2f07b04ee1dc16d6b3a09f66407768809bf60ab4ebcbd2e439b2c443b4c3673fad292ab78c42d43c1aa2308aef446a551ae2f239d9a23d6c9ca0425f047518b7151c47e7e9079eabec84bcb33798c1088e380370f8916647eb0e128e6e630a039537c1a5074633dce4c6097db917ccee014bb3f3cd6de87c87aeeb1de6e358d193a9824130811649a327403d0d231edd14a29919e7e80751534193d6284043a4255599c3f5aee9cd0d457fd9ee402e6e923fbd9b2be2b776e25fc2dd55cf274fd3b4a51be34f0399889441d8b54f56134d3bfb6ab264bcdf5c18bab906c9b7f7a09fa1c8771dd31387f22e43c385ea7b9ca4c43b4f9c53a4da1149c96fff5c43c72740ef38b1a51f71867798834ff1923957c8bfc3dcb66a1ab3454f998c6c4cfc9ddfdea8715761cb5bf55a29f1e6662dd7320cff3bab213a0d4671f6b87287ef2eabb052524c56f247e2cee37037ce964c78092eb697aee1dd9192111db9a2232338720b8e0cd8dedf55207ca300c6f41d0500be43d6319d67e2fc2fb29fbff1d5100000');
INSERT INTO public.judgements VALUES ('game', '76d00c1767ec3468678c4c029b2206ff', '\x1f8b0800000000000003a5565d6fa33814fd2b1652b52f1964631be3bccde3beec1f58ada80b4ee21930084c3a5195ffbec740d2269d69471a1221fc75ef3de75cfbfa25f9ee7c9d6c936f53db279b64f22ea0d5e2b3378369c764fb921c69b2657c93ec077374e1544e7db2e5f4b55d77cf3ed94ab9490e5d5397bdf5a609a7649ba5e81a265f8ebdb570529c37c9d10eb5aba28fde8c23dc0cd68c9d879f7fffdb244dd7f5d1a3f57be72d2635ddd16292f3c1c25be806f48db675a56bfbc6552e94766aec8029c155df4b4cc12a9ad2686aef2acc8efd186ecd8fb20eeb586c8cc1f66b739c9e620b31b04d520f665feebaa19d43aca3f7b9ab1b6a1bbd9b5db043b9425f0daff8aeb603466d1309a00ba5234819cad6866882cff39ec1952d23c13bd38c16447493af4bacebaa68f9d26d7a0b832e9231f52b1543df3533d2754e14ef1ae0ce0d63c0448c356565fa5f467e91af31fbaba5d6f9b7cc2c31b55184650614b43f4cd4efe512593b332ef8ed23d7c80fd6ed0f215251b0fccda330ee86cb6a2539572ca3ba505aea42c0b3f17b0ce529cd728d9fd294e7aa50e718d4734c97976417258b8938ba768a84d4efc2e2faf651efc2ca6f03e19a0a95b3f57d8d43a69a65bca05aaeef734c0bb7bb27028da7b16ba628ce175078c74a816d6587ca7aacfba2d25c679caae5ada838df0577672cbb21108cfcda18083bbfc1751f15133ce352d38233adb4c8d45b4b2cd59465794e3356e405483f5f59b8b3c3989045a13057ca824b917d6c0676beb9306f013f35cdeb362c6b3706e3ab59815c30ae732af222436c929f37abd052a75a7ca4b5600a8894a4cb877e9f82b19b53e82a9564739add499ff1bc9019e32050de6acf0a2d0aa6186532ff4ded599e092d0163fee031f8577a78aa84464eaf6f9acb4fd4673176f0a2a8662047e85b6b85c8334999cea4ce2513d927f20b253301dd8aac28f43bdd8410885aab2c32223ed25f15f0a93874e6687d62e7f71280674899bca0322f98e4b9e0671486a3199c09aef3ef54a777aa17f75b7ca5ee55767e233bc593718dbd89bfd0229748ea2be2799c817128a428f251214562023c9bc13bbf5f0ea2aaabe3f97c3daa911f3618870a907c0d84538204de90e38934c6d723994fd0e6443a4fe8868c1d319e2c15efaf91cc472e2c931e856b24e16089b73f02594feb94fcbd230ecdce8ee43156dec7cd3c698544ccc5217123415667221304de7d17c892e4928c29f967aaf7963c1ee923793a61803d90d091d186d058d84f93c83aaa4798067b91ab3a58843423f626b297548d35c312649672d29267149d588c4f7d1c466daf0ec94f8afe959e9f1ad892380df880c562ed89ec7015b164aeeeb1b0b90651ad5786d60c606e4e8b16d4cd82737af3c4f3edcdc5e65a36ae5144f7b18692de9aefb35bd4054ada0d94a941bf8568082f39c7c368857ee8fa57a0a8ec036e1b1f21c5fc3fc62594cef04351c31ee15cbf87b51e9257af6f7642cc0786727a81d54e63204f73c2b41d3e592a6f0062639afaf48a7139f23e82b8acf843942a457995127b19ba31c68a2bc8875f819cf7ea024fd307606aba67e4f0486a3bbabd5fe0468d1bd7ba9907fd700375877be730be420d93f7b669b00b3fc4bb2cfbf36c95454e51ae380eb00c852fff245b3b6f493c3549857bd91037792e2ea246945587d071e59b3b9ebafa849dbdb71841cf600903744462eaa38b076e8c2a202a1be610cfff038c1a4198120c0000');
INSERT INTO public.judgements VALUES ('game', '5d8e4ca4523738aa53e4d4956f732a98', '\x1f8b0800000000000003a556cb6edb3814fd154240301bd7e05314bdeb7236f3038381c348b4cd56a20489726a04fef73994642776daa4409540301fba3c8f4b5ebe64df7da8b24df66d6cba6c958dc147b41afcec6c6f9b21dbbc64479a6d985865fbde1e7d3c6dc72edb08fadaaedae7906d945a6587b6aeb69d0bb68ea76cc3d7e86aec8fedced6f576e89cc34aac5865fd182ecde2bcca8eaeaf7c99d6edec3060e9ded9a10d58fbdfff5659ddb65d42e1c2de078749757b7498e443744010db1e7d836bfcd6375ded4b1fb76eac5d8f29d197dfb79882afe89aa6507b5f6276eacf6668555cc6526388ae5b9ac3f8945ac0c05659d5dbfd76d7f6cd04b14aab4f5d6d5fb9b4badd45d76f173996c00bbf6bec8851572751e82cf300a1fa6de3620a21a679cfd0cf6d93e8506c7010a21d43b5c5776d99225fba6de710d02731c66e91a2efda7a62bacc49865e01ee7c3f444c9c8c286df74be4174b6bbbbf466a7c78abcc8ca94926cc33e0a0fb61937f2f1764cda4b814b78f5a901f9cdf1f6292a260f99b4763dcf797afb51242334e4da18d3285c4ca36ec3194af29cf0dfeb4a122d7853e2750cf295d5eb25db22c25e7e09b310952bd8325cceda3dfc1ca6f810843a5ced9f2bee2506bc3b828a851cbfb9cd2c2efee8540e36968eb3199f30512dea982fd8044285dc0775ff43a375c503dbf3595e73b7077c1f88d8050e4d7c120d8f90daf7b544c0a2e94a18560461bc9f5db486c6d28e3794e392bf202a29faf2adcc5614caaa2d098ab542194e41f87419c6f3e4e5b208c75fdba0db7951fa20de5e4402e9930399579c1814d89f36a315a99b5911f792d990623ade8fcc3bc4fc1d42d287c555ab129cdeeace7222f14670202aa5bef596164c134a34ce5bfe93dcbb9340a34a61f22817f9547acb534c8e9e54d73f589fb2c61872e9a1a0671a4b98d56c89c2bca0c5726574cf24fec975a7109df0a5e14e69d6f524aa0369a2745e447feeb026b6a019f055a9fc4f9bd04101c29931754e505532297e28cc270b4bdb7d1b7e19debf4cef5e27e8b2fd2bdda2e6e6ca778b830d89bf89746e60a497d653c8d33280e8734453e6aa4484a8067db071ff6f34154b6553a9faf4735f2c345eb5101b2af91084a90c02b723c91da866a20d3095a9f481b085d91a1253690b9e2fd3590e9c84564d2a1700d241e1c09ee4724cb69bd267fef8847b37503794cd5f871354d5a28117b5990f88120abb9e49260f5d0463227b922c39afc33567b471e8ff4913c9d30c01e486cc9e062ac1de2afb3a43aaa471c7b77b1ab3c38409a18079bd4cbcadad97e06c9d78234e419452715e353978651dbcb43f693a27f95e7a70136244d033f7071f8f64476b89e383255f754d87c0d54cb95a1b13d949bd2a2817493e182de3ce97c7b73d9b9968d2b8ab47caaa1a473f6fbb42cea0225cd0ace5490dfc134c0cbcee9305aa81fdaee95282a7b8fdbc6474c31ff8f79496d38fe50d4b0478430ef692d87e475d5373b21e5034339bdd06ac62192a729619a163fd95add10c4c6b4d5e995e37ce47d4471fee20f59ea35caab52d8cbf08db174855c483efc8ae4b457677a863e8053dd3e23870752b9c1efc34c37795cfbc64f3a98871baa3bdc3bfbe1956a1c4370758d5df821dff9b33fcf5655e414e54ae000e3287cf927d9da0647d2a9494adccbfab4c973793135b12c5b40c7956fea786aab1376f6de61043dbd230cd481c456479f0edc842a02958b13c4f3ffc75da4a4260c0000');
INSERT INTO public.judgements VALUES ('game', '16cad865d62afc6e205fd7e002dbdd6f', '\x1f8b0800000000000003b558e96ee338127e1542408019c0a3e14d294f30fb02bb3f160b35dba26d4deb8224c7c936fceef3152d9f71d2e9e91e3b082c1ec5aaafbe3aa8afc997aa2d93c7e4cf6dd3278b64db56139e1afcecfde09b3179fc9a3cf1e451e85464e7ef22590ffea99a5e8a6d9f3c4a9dba5ca92cd33277469e27cb6ed7268fdaa4da9cbf8b64d3d565d187d6d7d30b76a7181ab66d31f6214017974a77feaafd22790a43592d49b195af6ae836043f762d94fb2f64f58f8c8647e62766f234d76cd58f0bb6db842130df87e76213aaf56662d5c8446a046b16ac8348366d026bfc73d56c1bd6ad682ef9df22a9bbae27ab43bbaeda80336b2cc699553b05d8357503c6c6d05445d5f475b5aca6226ceb3060c9542dbf1458825d3ce5246a5d2db19ac6318db38a729ae7e8619c423f3f8edbcff40493c4222907bf2e56ddd0606fef4b3a3d0e754319e874bf9ac250cc20cf8267f04eb227cc869ad0e507b78e407c289a30910815d7ede08850909357be1e0370edb66d59605fb724c9c7e108e2541118db7e8662e8bb3a5a3aaf21029d145c55c3386121e6ea62e9fb37353f12a5f6eb93a4a66a2f9139e8d490130e2b4088f0ec890e5f8f9a351171e3447efe68392b7ef03e68987263cef3dc61be1a8e9bb1416b0c3bae05b742e360dfae43a4a392ca2a8c655a0bb1279576c4bdafc98a1ca6c87d2011c151be56ca5e7ddc8d522acd24043bcb95e2c6e6f25a29e732616d6e3263a4c8cc85524208956b6184755aa97c4f14a956b7a0e0e1f3d8d55b72d46f80931b75fa48842a0219ac5886768af3b9929a73fc5740425a927aa5ed8d38a9b411580b0d3559612fa59914ba675665127fe498fd8569b77ac14868c4056ca424a22f0589d43a69851212c27496e5d9fe84c38d1c21790e5dac1216d009a3de9693eb4cee21e8cf6a8a11d16eebfa1c9545598d936f97d10b4058664059c88c639fdd2f66cfc76cf3bef39d8473003bfdd0af7c9f4311ae2219b95537becf8cd23087ccb052db4bdf5b2b8415523b4c39fd51df6b672d07cfe179cb239b2e7d9f81114a433418ab61ed377c2f8433b9e5608bcca5d336bf9426d32ccf1594276223e567e63de7f35cf09ccb3c23902d5873434a61f20c3038a7e81cf3a6f7b9054e4e03ee9c43907e5b0cdc693ee87c85e8729c98a938dcaff628114f7ea8fc5475ed2b87f3d9d5b3cfb1f9360b1172361756e5c659b0898beb3cc439c2524b27808746223afb1d73463b8492539ccaad11e4a39d1fdaaa5d533e8266c8b5d37608478b969bb0fc724855ad27f9c9b20e7e1863e993a9620ddb214553e97ae9691a8575b9492e2b6eefc791ea4f98a8f4be21e091d1b2104b70c0de17b642f31058ac858b58b5a1d5ac63e30754d6085d83dc8e4350796f93e04523724ab2271de870aa37ac0ffe4b3c94d228d575df96ac45211c49b9644f913a1b8e3ee16c26aae080ca7ca7b3389df173fb8a2b0caeb3c793afb72162c04d06048c44b8644836482c1b3fc429aa30dd7620462660a82f5f92fd5d240f39fe528c70d471ddc2399f7db2f60d7308ce663b4eec7320149a0e3fc99c4b60677d4ed81e52d17b143aecf841ceb814694c65c830a8cc0669ed64e4c35dcec4203ad866dd030caabb1d4357c4ca3056ebf6602b79aeae9a2a82903f5cd9b94263388c673ba76ddb86ba46ecbd6bec61db0f1a8b3424d1dd480373450ea2e86f4448d70646a98c2d899123a32276742819b9eca0395ab238f0b92b5fd8d4ad03663002768b2bcb97e8247f0fcfd574367eddf9fa5db36901fb449b3e510cd4301acf24e913611bf34c28bf0b0e4a69c47a5f3e55140988a3213401dc7b4c8e2d2b7ad7a10ea4e8b18dbf6adb6f97ed2fae39df75cf50fcdd6460e53bc980fd822eb6bbca2abfd2c523064e712a5902ed95419247cd36c2e5a8581785e7bc0c9e45cf8a4e41490483758ef2460cb0a26b6b60330ddb70e198ff54d3861d7160ff8e382c583c9b743f47b9d40f911da7334122c71f8e1c8a4e6c7cd582dbff2c3629fb17c2343268643b92d97613eb6bff124811acddf9973421c29ef8b0aa9e4359ccf7ae23152eae67f6f5fdec9fe2c2bb85e1835ca07eca48870a8986815ac1bb44e01ff0bc67111a4626930e96b33ffe7fce0bb1aa465858d5c6115a78871f32cdf96b7ef09fc08fefc6ebeff063d90d4358a2652f669f9f58b2bff3e603979b572f3c72aeeebce7b0c6fcecf715e61bef2bee5025b74667d4cdeb78cbbd43165ae5e83aa06dc671ad11e603dc89b8d0fb83919df063ab6e385bc17e79e26c068c9d0163335eec122f7680ebd70f922b8e7d9b5c3f08e847b904dc2794a530c51ab5ff0b13fbe96447130000');
INSERT INTO public.judgements VALUES ('game', '679078df0b8e18388c1df2a9772d082b', '\x1f8b08000000000000038d56db6ee33610fd154240d117afc0bb44bff5b12ffd81a250188976b8ab1b24ca8911f8df7bc6911d3be9a62b1886490e67ce9c339af16bf623f64db6cdbe2fdd986db2a58f09ab0e3f473ff96eceb6afd981675b2137d97ef287988ed532665bc5dfd7cdf0dc675b6336d9d3d036d5187adfa663b69539b6a6a5afe631040429e9cab0f44de5eb3ab4d956c3c99c429862bf47d4711ac6614a71c0fdecb4c90e616a624d78463fcf8034053f0f3d30fdfdcf266b87612474a1dfc73ec0a85ee63410f2d8a7006c6998b03b872e56b11bdb58c75485a50d134c52ac7f5430c13d9e7372b68f35ac691fc79d7fa99ab49ed10228c775392f8fb4020ab1c99ac9efabdd3075b81b5ec6a10f7d8a40bf9e0c53130884dfa530552b5fabff95946b88845322e5bc413acc6072aaba90c885a0dd67f01b2a1265e7db398090339bb836d4e4f8b2edc7007f914859c69590691cda73beab0d097ec5d7fa39c10e476d55fbf1a7b82f8ab77e7f75d4c5fe9d1e71c1d40d874b2c28195e3ce9f87a41d69d79d72bd2a710f74f89ea45f3bb870ce27431b7ce68e14c512ac3952b2d42f97e8f23931bab94b156da922b51ba13a178a63a79cd76a41455eb1cbb8518683ee150eefe293ee1b277400ae5b82eac58bf6f70382155c99d59bf4f540671f731732c1ee7a15d488d6f006f8410063785a4e4c237010090be462dc140e4aa2c8aa22c4a5e94426b53c0429f3e60bcf5c973f1212175e3b0ccd5ed4320afb9dd7be15a595972cdad2ba4e4ea1696cd6541a7604071278d35a72b0ff75e94765c6a258d4116567ded034ebec774aef87e69dbf797af6ae29c7c5fbf558216ca59ae6d295de18c3a6d569d8dcb9dfe4a6a14d8edc77e52da702e5c513a639c924edeeb2e70495aed20af2a8dbe119e0a4f0be15019052ff52f080f7aefb118eb6eb881864072fd6829cdff487e075c5879e34ce7a2d0549bc2a29684f94272a1ad54944359e0152badbd7123114416780d055187722c7ea6b910d695da5830a64aa79dfadacbafa9aeb855463aad8442a65a9e30040e7e8a9e26c627a53fb06ba5361ff8838d732597826b94385216e24e6e2e1dae3a6482e2447fe1e69a2dcfa5c20be10a83e255e08993e4cf7eea31c9defa4e3d34d47fafad181511928f68f0d91f8929ce50b01b7638b2d6f7cdccce1db23db2a1677cc3e681f99ebd4db6df67766ea9f0cc468ca799a5a7c0faf092d8da8e73f6e78e452c8730b3079ac60f9bb3d19a0cf397802cce0c752cb5d40cd1fb21b1b77666d89cb3bf96661fd8c3813fb0c7230ec46f2c0d6c0e29b501fef38c18c77848cb142e4ad54f0190ce19f79e78cbf69e464e3a8eb4c0c4ae9fb2ff18e5573260be65b409ecc0196079643bfcf508ec3c9f692ac51611d7b1dff909ac9ce5ee40cbb9a0a45368314e520f29acb9fb1b73db17ae41891c1a80acc6989a6666e082751b90de80d9003d5476a26c7d7388547d14392172486718a77f01e702163c38090000');
INSERT INTO public.level_revisions VALUES ('demo', 'first-steps', 1, 'Start the demo', '2027-01-04T16:04:54.524246Z', 'admin', '{"body":{"w":0.75,"h":0.9},"start":{"x":1.5,"y":0},"boxes":[{"x":0,"y":-2,"w":6,"h":2},{"x":6,"y":-2,"w":4.5,"h":0.6,"type":"hazard"},{"x":10.5,"y":-2,"w":3,"h":2},{"x":13.5,"y":-2,"w":3,"h":4},{"x":16.5,"y":-2,"w":5.25,"h":0.6,"type":"hazard"},{"x":21.75,"y":-2,"w":4.25,"h":5},{"x":4,"y":2,"w":2,"h":0.25,"type":"one_way"},{"x":0.5,"y":3.75,"w":2.5,"h":0.25,"type":"one_way"}],"goals":[{"name":"exit","x":24,"y":3,"w":1,"h":1.5},{"name":"secret","x":1.4,"y":4.2,"w":0.7,"h":0.7,"optional":true}],"links":[],"profiles":["variable-height"],"description":"Cross the spikes, climb the wall and leap to the exit. The secret is out of reach at 30 fps."}', 'null', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'cave', 1, '', '2027-01-04T16:04:55.839959Z', 'admin', '{"body":{"w":0.75,"h":0.9},"start":{"x":1,"y":0},"boxes":[{"x":0,"y":-1,"w":9,"h":1},{"x":6,"y":0,"w":3,"h":2.25}],"goals":[{"x":8,"y":2.25,"w":1,"h":0.5,"name":"exit"}],"links":[],"profiles":["winged"],"description":""}', 'null', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'drawn', 1, 'Import', '2027-01-04T16:04:56.087975Z', 'admin', '{"body":{"w":0.5,"h":0.5},"start":{"x":0.25,"y":0.5},"boxes":[{"x":0,"y":0,"w":1.5,"h":0.5},{"x":2,"y":0,"w":1,"h":0.5}],"goals":[{"x":2.5,"y":0.5,"w":0.5,"h":0.5,"name":"goal","optional":false}],"links":[],"profiles":["skater"],"description":""}', '{"options":{"solid":["solid"],"one_way":["one_way"],"hazard":["hazard"],"ladder":[],"springs":[],"movers":[],"goals":["goal"],"start":["start"],"ignore":[],"profiles":["skater"],"scale":2,"body":null,"join":null,"mover_speed":null,"spring_speed":null},"made":{"profiles":["skater"],"description":"","body":{"w":0.5,"h":0.5},"start":{"x":0.25,"y":0.5},"boxes":[{"x":0,"y":0,"w":1.5,"h":0.5},{"x":2,"y":0,"w":1,"h":0.5}],"goals":[{"name":"goal","x":2.5,"y":0.5,"w":0.5,"h":0.5,"optional":false}],"links":[]},"goal_ids":["cells of goal"],"corner":[0.0,0.0],"home":"","rooms":[{"key":"","name":"drawn","sides":[0,0,6,2]}],"is_complete":true}', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'unplayed', 1, 'Import', '2027-01-04T16:04:56.098504Z', 'admin', '{"body":{"w":1,"h":1},"start":{"x":0.5,"y":1},"boxes":[{"x":0,"y":0,"w":3,"h":1},{"x":4,"y":0,"w":2,"h":1}],"goals":[{"x":5,"y":1,"w":1,"h":1,"name":"goal","optional":true}],"links":[],"profiles":[],"description":""}', '{"options":{"solid":["solid"],"one_way":["one_way"],"hazard":["hazard"],"ladder":[],"springs":[],"movers":[],"goals":["goal"],"start":["start"],"ignore":[],"profiles":[],"scale":1,"body":null,"join":null,"mover_speed":null,"spring_speed":null},"made":{"profiles":[],"description":"","body":{"w":1,"h":1},"start":{"x":0.5,"y":1},"boxes":[{"x":0,"y":0,"w":3,"h":1},{"x":4,"y":0,"w":2,"h":1}],"goals":[{"name":"goal","x":5,"y":1,"w":1,"h":1,"optional":true}],"links":[]},"goal_ids":["cells of goal"],"corner":[0.0,0.0],"home":"","unplayed":["goal"],"wants_no_player":true,"rooms":[{"key":"","name":"unplayed","sides":[0,0,6,2]}],"is_complete":true}', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'hills', 1, 'Import', '2027-01-04T16:04:56.109292Z', 'admin', '{"body":{"w":12,"h":16,"radius":6},"start":{"x":16,"y":0},"boxes":[{"x":-64,"y":-16,"w":192,"h":16},{"x":304,"y":16,"w":64,"h":32,"radius":8}],"goals":[{"x":328,"y":52,"w":16,"h":16,"radius":8,"name":"coin","optional":true}],"links":[],"profiles":[],"description":"","polygons":[{"points":[[64,0],[128,32],[128,0]]}],"movers":[{"name":"lift","boxes":[{"x":160,"y":24,"w":32,"h":8,"type":"one_way","one_way_margin":2}],"polygons":[{"type":"hazard","points":[[160,24],[176,16],[192,24]]}],"path":[[0,0,0],[1.5,96,16],[3,0,0]]}],"springs":[{"x":-48,"y":0,"w":16,"h":4,"name":"pad","vy":480,"vx":-32}],"ladders":[{"x":-24,"y":0,"w":8,"h":48}],"collisions":"slide","slide":{"floor_max_angle_deg":50,"floor_snap_length":4}}', '{"options":{"solid":[],"one_way":[],"hazard":[],"ladder":[],"springs":[],"movers":[],"goals":[],"start":[],"ignore":[],"profiles":[],"scale":1,"body":null,"join":null,"mover_speed":null,"spring_speed":null},"made":{"profiles":[],"description":"","body":{"w":12,"h":16,"radius":6},"start":{"x":16,"y":0},"boxes":[{"x":-64,"y":-16,"w":192,"h":16},{"x":304,"y":16,"w":64,"h":32,"radius":8}],"goals":[{"x":328,"y":52,"w":16,"h":16,"radius":8,"name":"coin","optional":true}],"links":[],"polygons":[{"points":[[64,0],[128,32],[128,0]]}],"movers":[{"name":"lift","boxes":[{"x":160,"y":24,"w":32,"h":8,"type":"one_way","one_way_margin":2}],"polygons":[{"type":"hazard","points":[[160,24],[176,16],[192,24]]}],"path":[[0,0,0],[1.5,96,16],[3,0,0]]}],"springs":[{"x":-48,"y":0,"w":16,"h":4,"name":"pad","vy":480,"vx":-32}],"ladders":[{"x":-24,"y":0,"w":8,"h":48}],"collisions":"slide","slide":{"floor_max_angle_deg":50,"floor_snap_length":4}},"goal_ids":["coin"],"corner":[0.0,0.0],"home":"","wants_no_player":true,"is_complete":true}', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'hall', 1, 'Import', '2027-01-04T16:04:56.125286Z', 'admin', '{"body":{"w":12,"h":14},"start":{"x":8,"y":16},"boxes":[{"x":0,"y":0,"w":128,"h":16}],"goals":[],"links":[],"profiles":[],"description":""}', '{"options":{"solid":["wall"],"one_way":[],"hazard":[],"ladder":[],"springs":[],"movers":[],"goals":[],"start":["Player"],"ignore":["Exit"],"profiles":[],"scale":1,"body":null,"join":true,"mover_speed":40,"spring_speed":null},"made":{"profiles":[],"description":"","body":{"w":12,"h":14},"start":{"x":8,"y":16},"boxes":[{"x":0,"y":0,"w":128,"h":16}],"goals":[],"links":[]},"goal_ids":[],"corner":[0.0,0.0],"home":"Hall","wants_no_player":true,"rooms":[{"key":"Hall","name":"hall","sides":[0.0,0.0,64.0,48.0]},{"key":"East","name":"east","sides":[64.0,0.0,128.0,48.0]}],"is_complete":true}', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'corner', 1, 'Import', '2027-01-04T16:04:56.125286Z', 'admin', '{"body":{"w":12,"h":14},"start":{"x":6,"y":16},"boxes":[{"x":0,"y":0,"w":64,"h":16}],"goals":[],"links":[],"profiles":[],"description":""}', '{"options":{"solid":["wall"],"one_way":[],"hazard":[],"ladder":[],"springs":[],"movers":[],"goals":[],"start":["Player"],"ignore":["Exit"],"profiles":[],"scale":1,"body":null,"join":true,"mover_speed":40,"spring_speed":null},"made":{"profiles":[],"description":"","body":{"w":12,"h":14},"start":{"x":6,"y":16},"boxes":[{"x":0,"y":0,"w":64,"h":16}],"goals":[],"links":[]},"goal_ids":[],"corner":[0.0,0.0],"home":"Corner","wants_no_player":true,"rooms":[{"key":"Corner","name":"corner","sides":[0.0,0.0,64.0,48.0]}],"is_complete":true}', false, '[]');
INSERT INTO public.level_revisions VALUES ('game', 'attic', 1, 'Import', '2027-01-04T16:04:56.125286Z', 'admin', '{"body":{"w":12,"h":14},"start":{"x":6,"y":16},"boxes":[{"x":0,"y":0,"w":64,"h":16}],"goals":[],"links":[],"profiles":[],"description":""}', '{"options":{"solid":["wall"],"one_way":[],"hazard":[],"ladder":[],"springs":[],"movers":[],"goals":[],"start":["Player"],"ignore":["Exit"],"profiles":[],"scale":1,"body":null,"join":true,"mover_speed":40,"spring_speed":null},"made":{"profiles":[],"description":"","body":{"w":12,"h":14},"start":{"x":6,"y":16},"boxes":[{"x":0,"y":0,"w":64,"h":16}],"goals":[],"links":[]},"goal_ids":[],"corner":[0.0,0.0],"home":"Attic","wants_no_player":true,"rooms":[{"key":"Attic","name":"attic","sides":[0.0,0.0,64.0,48.0]}],"is_complete":true}', false, '[]');
INSERT INTO public.levels VALUES ('demo', 'first-steps', 1);
INSERT INTO public.levels VALUES ('game', 'cave', 1);
INSERT INTO public.levels VALUES ('game', 'drawn', 1);
INSERT INTO public.levels VALUES ('game', 'unplayed', 1);
INSERT INTO public.levels VALUES ('game', 'hills', 1);
INSERT INTO public.levels VALUES ('game', 'hall', 1);
INSERT INTO public.levels VALUES ('game', 'corner', 1);
INSERT INTO public.levels VALUES ('game', 'attic', 1);
INSERT INTO public.policies VALUES ('game', 'beta', 1, '{"strict":true,"approvals":1,"after":null,"fps":[30]}');
INSERT INTO public.profile_aliases VALUES ('game', 'winged', 'wings');
INSERT INTO public.profile_tags VALUES ('demo', 'symmetric', 'player');
INSERT INTO public.profile_tags VALUES ('demo', 'asymmetric', 'player');
INSERT INTO public.profile_tags VALUES ('demo', 'variable-height', 'player');
INSERT INTO public.profile_tags VALUES ('demo', 'grenade', 'weapon');
INSERT INTO public.profile_tags VALUES ('game', 'héroïne', 'player');
INSERT INTO public.profiles VALUES ('demo', 'symmetric', 1, 'jump', 'symmetric
one gravity, up and down: the textbook parabola.
player', NULL, '2027-01-04T16:04:54.524246Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('demo', 'asymmetric', 1, 'jump', 'asymmetric
falls twice as hard as it rises, which feels snappy.
player', NULL, '2027-01-04T16:04:54.524246Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('demo', 'variable-height', 1, 'jump', 'variable-height
hold for 2.4 m, tap for a hop. at 30 fps it peaks at only 2.2 m.
player', NULL, '2027-01-04T16:04:54.524246Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('demo', 'grenade', 1, 'projectile', 'grenade
thrown overarm, with a little spread.
weapon', NULL, '2027-01-04T16:04:54.524246Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('game', 'grenade', 1, 'projectile', 'grenade
', NULL, '2027-01-04T16:04:55.512940Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('game', 'héroïne', 2, 'jump', 'héroïne
main ''character''
player', NULL, '2027-01-04T16:04:55.739734Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('game', 'coins', 1, 'values', 'coins
', NULL, '2027-01-04T16:04:55.766595Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('game', 'skater', 1, 'jump', 'skater
', NULL, '2027-01-04T16:04:55.778436Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('game', 'ninja', 1, 'jump', 'ninja
', NULL, '2027-01-04T16:04:55.783507Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.profiles VALUES ('game', 'winged', 3, 'jump', 'winged
wings
', 'héroïne', '2027-01-04T16:04:55.817729Z', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '', false, '[]', NULL, NULL, NULL, NULL);
INSERT INTO public.projects VALUES ('demo', 1, '{"title":"Demo","loop":{},"fps":[30,60,120,144,240],"tolerance_percent":5,"unit":"m","min_slack":0.05}', 3, '2027-01-04T16:04:54.524246Z', NULL, NULL);
INSERT INTO public.projects VALUES ('game', 1, '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', 20, '2027-01-04T16:04:55.485458Z', '2027-01-04T16:04:55.833490Z', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}');
INSERT INTO public.release_levels VALUES ('game', 4, 'cave', 1);
INSERT INTO public.release_profiles VALUES ('game', 1, 'grenade', 1);
INSERT INTO public.release_profiles VALUES ('game', 1, 'héroïne', 1);
INSERT INTO public.release_profiles VALUES ('game', 2, 'grenade', 1);
INSERT INTO public.release_profiles VALUES ('game', 2, 'héroïne', 2);
INSERT INTO public.release_profiles VALUES ('game', 3, 'grenade', 1);
INSERT INTO public.release_profiles VALUES ('game', 3, 'héroïne', 3);
INSERT INTO public.release_profiles VALUES ('game', 4, 'coins', 1);
INSERT INTO public.release_profiles VALUES ('game', 4, 'grenade', 1);
INSERT INTO public.release_profiles VALUES ('game', 4, 'héroïne', 2);
INSERT INTO public.release_profiles VALUES ('game', 4, 'ninja', 1);
INSERT INTO public.release_profiles VALUES ('game', 4, 'skater', 1);
INSERT INTO public.release_profiles VALUES ('game', 4, 'winged', 3);
INSERT INTO public.releases VALUES ('game', 1, '{"number":1,"notes":"","base":null,"channel":"live","report_id":2,"forced_by":"admin","force_reason":"To keep a forced one","overrode":["checks_failed"],"warnings":[],"unjudged":[],"profile_count":2,"needs":[],"created_at":"2027-01-04T16:04:55.727179Z","created_by":"admin","token_id":null}', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', '\x1f8b0800000000000403dd554172dc3610fc0bce5b2a45965ccabec277570a852586242c10a00170b5b2ca0fca298ff0c7d23304579057b6533ee6460c6606834677f359f5314da6a8fd1f3b35a7f8893a7cabc14ca4762a91279349363f2dd39cd5fee3b30abcb957e3b7bf53fcf64f58138f2ebb182473098e7b4c6850ccc035ea83374f94d45f3b75bc46cecdd5f54e0dc91c5d79d2cbacf6efaedb888d8fe87477c7b1317aab670ac69727b5bfb9ba3b4fa5f34c6475ee8ce70939b9ce5b773a83ced2382fb9181774713cb984cc4c275dc644994f6883db5c6de3c99c746fbc5f3bd7ecb4846d7dcfa7db6486bad5c5a758a83d8fe1d387a5ef01439dc0255d4145b1a92bfd0210f75fcb625800a3cc5daf68eb38cde5e546eb90df47cf45ed9d86149760b5e93af2cd48edbaa6587a9dd2ae73214a2ee0e2cabb4026f1ab2f09c83443c423a5cbd72ae68162dfeb438c1984599fe50cc3e95507b9dc650b09cbc4afb297301268f30b30dedefe7e9a2e869222102a69a19d7a6416c8ab1c4f75e626048aca355e423e760f6df09219929bbdb3b4b1e9a5c51a6e9f44b213996eac5dadc9e3ab4209b44c07a41c2350082297ed2e82f4a232394b62043208c26d634b506e1b184d185a5e4ba97113bf3f1dc1a47a02ba656d8ae679d51e50e70dbc44bdf33ecb4ce79dcebbe9b01d2f6af23142becf8ac2005e717bb008dd5d28048996081da94c93d36e9abdeb5cd1b478a80bfc73dd8346caa6751f07d7219be3d86631db8d70bc00875f9ce2c0ab0a1504add91f513b1bcba7b3c6754c9655ac4c5f28e9ea17b5718b20f72e7039d697581e3b63869b253d114a37df7b8405919e7068c5695526ea22ae05f86b78f52cc760c0345728d21cbddcb4e60835b7017b97a0ac9dc29ed7b0c31f4ebe799e6707ab9d26186683cc3ad3c48fb0667c85991bbf30ad3ec2d803cc583ebf6251ff24cecbeef997312418b9e098e8f28751908e61eb3f63fb57dcb2b5827440c812a6bb15c66ea0efffbcba07a9bd594237ea91dc306e2fdbd8f1e7c56085e7d74dd0bb9e1a99547339ff0ae4c46cd743ab228fa40d93ad2cb8c4a67404c72fed6a1ef1cf6cea623a809cc9587776f135742e5b976fd7c1831fcb26f60b511ce2e9c6beab5cf8efb2782f17fa2d5ddc5711fc441707c226bd2d8cdb6b39ba9586042ea4213ff4ff9f3244323a5359b5f22faf29f02380090000', NULL);
INSERT INTO public.releases VALUES ('game', 2, '{"number":2,"notes":"","base":1,"channel":"live","report_id":3,"forced_by":null,"force_reason":null,"overrode":[],"warnings":[],"unjudged":[],"profile_count":2,"needs":[],"created_at":"2027-01-04T16:04:55.756525Z","created_by":"admin","token_id":null}', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', '\x1f8b0800000000000403dd554b72dc3610bd0bd6532a599f9432a7c8dee542618826090b0418001c8da2f281b2f2217cb1bc6e8223c8a3c42e2fb3031afdc3c37b8d17d5c73499a2f61f766a4ef1337558abc14ca4762a91279349ed6f76eaf332cd59ed3fbea8c0877b357efb3bc56f5fc3ea7874d9c5209e4b709c63428262068e517f78f34c497ddaa9e3354add5e5defd490ccd19567bdcc6a7f7bdd5a6c7c42a6fb7bb68dd15b3d5330be3c23fbd5fdb92b9d6722ab73673cdaf9c0ceb5df7ad2196496c479c9c5b8a08be3cec564663ae93226ca5ca1356e7db5892773d2bdf17ecd5cbdd312b6fd0357b7c90cf5a88bcfb1505b8fe1d387a5ef0143edc0255d4145b0a93bfd0a10e75fc3625800a3f45daf686b3bcde5e5466b93df5bcf41ed9d86149760b5e93af24d4bedbeba587aebd2ee73214a2ee0e2cabb4026f1ab2f09c8344dc423a5cbd72ae69162dfeb438c1984599fe50cc3e94d06b9dc650a314bc76fbc97301268f30330de3ffebe9b2e869222102a69a19d7a6216c8ab1c4fb5e7c6048aca355e4d3e768fadf19219e29bbdb3b4b1e935c56a6e9f44bc13996eac59adc9e39b4031b44c07a46c2350082297e32e82f4a232a92536021904e136b12528b7358c260c2daf25d4b889df9f8e6052ad806c599ba2b95fb507d479032f51efbccfd2d3f9a4f36e3a6ce5454d3e46c8f7455118c02b4e0f1621bb0b8520d112a123956972da4db3779d2b9a160f75817fae7bd470d9b4eee3e03a78b31dc72c66bb118e37e0f0eba438f0ae4205416b9e8f889d8de5eaac711d9365152bd3174abace8b9ab8459073174c39d6d70d4f089e8c19d32ce98910bacdbd278c20d2138a569c5665222ee25a80bf9ad799e5180c0ccd158a34472f37ad3e42cdadc1de25286ba770e635c6e1bf76becd3ccf13ac669a30301b64d69e267e84d5e30b86b9f10bd3ea23067bc03096e5176cea4fe2bc9c9ebf8c2161900b8e89b60f0394ac1f46813b9aad7fc6f657dc3170201d10b284eeee84b11be8fbdfaf1e90c19b2574a31ec90de3f6b2cd38fe7331d8e1f97563f4aea7462675b89cbf02a998ed5ab42af248da30d9ca824b6c4a8771fcabddcd23fecc262ea603c8998c75e729be9ace61ebf6fd38cce0a7b289fd42148778bab1b7950b3f2f8bdfe442bfa48b872a82ffd0c5817048ef0be3ee5a4ab7d210c38534e443ffff294324a33395552bff00d64aec2780090000', NULL);
INSERT INTO public.releases VALUES ('game', 3, '{"number":3,"notes":"","base":2,"channel":"old","report_id":4,"forced_by":null,"force_reason":null,"overrode":[],"warnings":[],"unjudged":[],"profile_count":2,"needs":[],"created_at":"2027-01-04T16:04:55.860441Z","created_by":"admin","token_id":null}', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', '\x1f8b0800000000000403dd554b72dc2010bd0beb29d7f89772e614d9a75214235a12360205d07ce2f281b2ca217cb13c5a688c3dcea7b2cc0e9afef178af7914ad0f834a6273b91263f0f7d4602d3a3590588940965424b1b95e89fb6918a3d87c7e142e1f6e44fffc3df8e71f6e76dc9968bc63cfc9999c634082a4ba1c233e5975a420beacc46e8d52d717eb95e882da997494d388a8756dd17e8f4cb7b7d9d67babe5484ed974149bab8bdb5357328e445ac64659b473999d4bbfe5a451c8cc89e31493324e26933b67931ae920531f28e60ab571e9ab4e3ca8836c95b5736654bbe372935b0cbcd741752553e38f3e515d30e327b753db0287d28209b2a08ade55d9c9178402f2cf61de4dc0911b2f77d4a59feaf67ca5b9cbb7d653507da92ef8c969a99a866cd552bd2f2e9a5ebbd4fb98888271b8b8b0c6910af9d9a70064aa26fc8ec2f97325f540be6de5d6fb08c6ccef7282e1f02a035fee3c059bb9e357de93eb09bcf90318ef1fbfeda6f12e050f8452986825f69906fc2abb43e9b93281a37c8d1793f5cd436d3c6706fb466b342d6c7a49319beb2761ef40aae94b56ad62ff2a900d35d50169b611280495f371e3c17a9619d7621b810c8c709d5813a45b1b7ae5ba9ad71caacc90df9f766052a9806c51aa2473bf6203a8e3025ea0d6581bb9a7d34963cdb05dcab39aacf7d0efa320d78157393d5884ecc625824693878e44a4c148338cd63426499a2cd405fe99e641c26511bbf59d69e09ded38ce6ad60be1f2061c7e1915dbbc2b5041d0320f48c48e4ae7ea59e3d2079d552c549b28c832304ae21ac19c3b61cc657d5de589914763c4380b7220842e836f8f19447240d182d3ac4cc4795c0bf017f33cb44c0603537386228cdef24d8b0f537369b03501ca5a099c598979f8cbce97a167f3042b99064ccc0a99b9a7213fc2ecf18469aeec9469f51993dd611af3f2099bf29518cba7a73fa30b98e48c63a0e5c70025cb8f91e08e66cba7b17c16371938900e0869427737ccd805f4cdc78b3b64b06a724d2f7b325dbfbc6c358ebf4e0a3b3cbfac8cd6b454c9a40c97d35fc015a39e8b1645ee48aa4cb634e1128bd261ecbfd5bbb1c7a759c5f9b0053983d2e634c567d3296cdebe1f8719bc4f8bd8cf44b1f5872b7d5db8f0f7b2f8c017fa275ddc1511fc46175bc221bd2f8c9b3597aea5c1863369f08ffeff2983252323a5592b3f0182dcf97c81090000', NULL);
INSERT INTO public.releases VALUES ('game', 4, '{"number":4,"notes":"","base":null,"channel":null,"report_id":5,"forced_by":"admin","force_reason":"To keep one with a level","overrode":["checks_failed"],"warnings":[],"unjudged":[],"profile_count":6,"needs":["air_control","dash_aim","dash_speed","dash_time","ground_accel","jump_order","min_step","steering","wall_jump_lock","wall_jump_vx","wall_jump_vy"],"created_at":"2027-01-04T16:04:56.062575Z","created_by":"admin","token_id":null}', '{"title":"Kept ✓","loop":{"engine":"love"},"fps":[30,59.94],"tolerance_percent":5,"unit":"m","min_slack":0.1}', '\x1f8b0800000000000403ed5acd72db380c7e179e3d1ec73f1bc72fb0d7bd77321c5aa26d2694a8a528dbd94c1e684ffb107db1fd4091126d276dd2699b66aaf1c584481084007c04a047b631b6108eadae46acb2e64e66f8cfb6a2906cc4acd452d492ade62376d71455cd569f1e59490f576cf7f95f6b3eff57b613f7aa56a664abe98835a5221e051838b1a535ec2f2d1ea465b723b69f60abd97832625b2bf6ca3df0a662abd924a5e4e6004e8b05d17646e7bc92a5d0ee01dcc78b4e2a5e5752e6bcce848638573439c81b9e64029c3de3baa99d5025778a24f72451c923773b2b6bda212546b952c68538f28dd0bae51c66dba68ce325ed9e5bb10d8f32f3609c4cf723f5f175b3d9400d41026579502a168b30e2bd82887fbbcc940dd4e8e50e47cc8338c9e1fd895a21cfa9dda2f44c5b6b9a32e722cba44e444ac7614a2e4fa7a4e3da496955898333ad4a292cbdf5c642338910662fede5db72e25e9acd86af8da96130ed6be9d4703ce1e00f77c9c293bdc427b39b722761365f51c6f38fcfa5c94ce9ac81869c6de4881dc80afc5bd91f83cc090926ea8fd193b4c9ee53e2a565f8b9b556b98cd6d4b368c9e92bf1b3ad14d92e70cd45bd3b59e809a9a543a54493302138b97f9c1918bdf732bf97a7491883d770ca3897f0dc94b013e536b56bbf54a882debfdcc392c20ee05673e138c9cb5650751d9567e546695d7b99ba279956c53a6eefbd491b03f77d64b2dcc2ae883dac08dc55e9245cd419f811ab65a1b82a2aad32e5b86c34bc0bf6a7b27b8e29d1d7b5d9aa0cb3898ec7e4cc7934381ac086fb48b1a65150151c9a537cc4da4ae4b43bf9383736272f6662e3a4e5215e04c6a90689b7439423ff9a5284a0c858239a595e482c8d71ef80102479814d839e5acfc43a836341fd81dcc62c45ca40d06c55612ba3fd49c31c6f9a51c08db2f0ac11c333cd110e5f943cc63c4d112c702a103013cdb43215f412da194f08e6423764569f10d84b0463fff769d44144a9ca3b81fdad8cf00003bc8487080b5e47519401165617b0e01534c0420ff8bf002c046fe9233ee1828f6009093e7c4301a027455c98e142e3a93f1418a67d988fc870859b1a5d3ade080d09a7b7608354db1d81c103a241449b011f7e477cf046172f55a947c06f4e86642a67fe126ca7c5d830f0f61cfed33de436c19ffa1ed04837820180da7be9659069138cd7e6253f1f80e63e7251a00ab7e096709a99f493426ad21292dc04a96d65ac438a2ae88a3a6428679e95a42d9736e2e70e19ca5733940c650643658f77ca51e4b132a52c9df236fecda98af7b88b54c517587e58a6a2c5774a549060bc365341052aa9808c58172eda62574896902fc644288596036a1e323f8196d997729bf9f86ad9ff4eab5fd3f9f8fa66365b2ee7d39beb05ee6531076a53f4f9623c5ff4bf8f5213bb1e4faffb1f94f31deb63e7da1c72a25f2a271a4a655494fb19a5b20b271bca661fa86cd615ca7251882dd5177d450d75c1f1e4e9859a1a014f7d8e3b160d9202cd1067501beca0e9e54adb79fc8c804345b7018d02febfba5b73aecd018d0634f2fd9cdfad7133a0d1476ee2bc1e8d004de15b01a57dffa75bba2524f29db2e74a6e0ed3015de1ab80d8f69953651c6d45f4c07289fe53acf0f8cf03a870be4452a7455366b853f942726c48f60df7bf1b81f4020d3e9e64195a6d642c77638bd03eee9afd7ec73a6f37f549ef01bd3a2ea89de81a1c22164540dcfd938eaa1dbe8a48d619bb46fbd18a5c757dfa96d42d6b87cfaf431a7a70b19d7b717f5b9be3349f416b6f2b2afce10ff44d9dcf659baa7da9f3b996688bcae75b9ff389df3a6d7ebe4745e17d7a9f64d3d414e5b574d40ded1c2333aa3cbdb6bdd80a8d4dd56eed9ff4854a7737c46731a777c3dba7ff01bb0eca62c6230000', NULL);
INSERT INTO public.report_rows VALUES ('game', 1, 'héroïne', 30, 8.33333333333334);
INSERT INTO public.report_rows VALUES ('game', 1, 'héroïne', 59.94, 4.166762691954521);
INSERT INTO public.report_rows VALUES ('game', 1, 'héroïne', 57.98479087452471, 4.167049999999986);
INSERT INTO public.report_rows VALUES ('game', 2, 'héroïne', 30, 8.33333333333334);
INSERT INTO public.report_rows VALUES ('game', 2, 'héroïne', 59.94, 4.166762691954521);
INSERT INTO public.report_rows VALUES ('game', 3, 'héroïne', 30, 7.692307692307696);
INSERT INTO public.report_rows VALUES ('game', 3, 'héroïne', 59.94, 3.8462501925965142);
INSERT INTO public.report_rows VALUES ('game', 4, 'héroïne', 30, 7.692307692307696);
INSERT INTO public.report_rows VALUES ('game', 4, 'héroïne', 59.94, 3.8462501925965142);
INSERT INTO public.report_rows VALUES ('game', 5, 'héroïne', 30, 7.692307692307696);
INSERT INTO public.report_rows VALUES ('game', 5, 'héroïne', 59.94, 3.8462501925965142);
INSERT INTO public.report_rows VALUES ('game', 5, 'skater', 30, 8.33333333333332);
INSERT INTO public.report_rows VALUES ('game', 5, 'skater', 59.94, 4.17491231638715);
INSERT INTO public.report_rows VALUES ('game', 5, 'winged', 30, 5.781863823821999);
INSERT INTO public.report_rows VALUES ('game', 5, 'winged', 59.94, 2.8993096876054585);
INSERT INTO public.reports VALUES ('game', 1, 'fail', '', 8.33333333333334, '2027-01-04T16:04:55.670867Z', '{"id":1,"project":"game","created_at":"2027-01-04T16:04:55.670867Z","created_by":"admin","verdict":"fail","label":"","counts":{"pass":0,"fail":1,"error":0},"worst_drift_percent":8.33333333333334,"capture_drift_percent":4.167049999999986,"engines":["love"]}', '\x1f8b0800000000000003ed59cd8ee3b8117e15c14023b380c7e0bfc8ce29b7e492539000190c3c6a8bb6b52d4b8624774f67d00f94531e625f2c5f517f96acee99cde69043bcc04e8ba4c8aaafaabe2a96beadb27475cfd7ab7355feec77cdea7e75484e7eb55eed2a9f343edd26342698883f32fe91a9bf7073cfd4bdd61b13336be2bf5f2d7d78c1d2243d6505069f7c956661c37d92e518c893079fe3915e282f4553afeebfadce498d7fd9ba5d4482f8aa2a2b0cbdae57cf655537dbb4caf6cdf6ecab9d2fb09dddc8eb9fc26ec9b9b9547ebe506d384454aefb5983bd8b4356781cf86995974f7ef53988596765413a6ed88641b8da374d561c8278fb332d966cadddc6292ccfcbf2bcba2f2e79be5efd9c358daf68590d0cd906c2d7e7ecd16f77c7a4d8791a62fdd009fb7016069a2a4b723c6a3acaa7adaa95cf7d52fb7e6bbfdf971574e0f4026d571074ed5ca72e9d5b90a9ee57a9df3d42f07d85476c6c4890c7ec7c0e9baf57075ff88a0c149e4e3e29b6412f1d6f9c55b16336565aa818af25e7739eed922620d21e571f13a10d4e7948e234115231cee4deecddde0961c5839576b797b0ad650f4cc85daa9914224de45e08b553dc3fec45ec9d4f7ec4a7b464c6a9377c0a3035650e5500ee6866c0784abece8ddf41750432f5b62c72ecb207ea1e16cc4e59b3dd9564f8ed8065535d68ce3f79324dfb8433b7759e00dbd6b849fd48187eea0d3f9ae233444bd2a78c8cfee933f9f7e99c54593da258f9fa9293cb7ffa46a1b6cf7232dcf1977f56e52fff2a28de2aff94b59e88a31eb30227ad7ebe9cce98ba14190176c29fd8363905d77c62582960dd2a79ca9a97ed057e29d9f89c96cfd84b039e6399a740a648f20630880d86aa0b543b07efb3af0bb10af0217c08941d1cb3aaa3e6e823b191d1297a4ef2fc3ea285759434916411bc691d3d1f7de5c332923a3afbe431cc8b8d60d107605fd25388237ae1a7df775b644584c0b88bca7d78b18e9eb3e618b510dfee8f81c00a8b0771f7ab0e2a8bb04b67c4e8034546a4ed261cf8d30f9d288859561437feebf6e8b3c3b189b2bad579227bb63b46a7acae3de4688066521d7c43a2888d8a1e5ea25319c02301ee5603cf7ceb180b86097cb55e6545e361e1862812f471cab6d98942162eed2f7970ca26db3d6e29de3b02cacb43b6c36a1a5f75c1d27473f45037fedc73d5e5819eeae08369951cb6a0a113de3d27299d1e86ca2a25d65b257b5868dbb95bb771e753c3de0d6689b9040d901bd714a2db930fc429c3ba67f8674b905d8456c80ee916ef953bdab91f0e183719817139775054e7320f9a766bc83e8380fb0c66235e84c352a4bf29791f32797218760ac13f22d3ca742223b42b1035fe6b4231f3ad97ec141057136f20d5159bfc684156f5cb8dd38a3b1d5b09de0c490afc76c014c8d048a98d11c632c9ada32c513eb71412f89ba2bdce4e97bce5f6991cd24c7fb77289a9209659cd999156b8d8c6e24a10a5ae27893002dbce8ec4c3435de61732c7478026a73f0bf2ead9f9e33c89ebd79974b3cdc41442feee66af577acd85e24a1b68827cc70ce79250193782973ae584525c7289b4285e071066fb706eb4b2f83f37ca3ae6f8fbdbbc5e170b13c828af0563c58a73a46185928a3b807f66fa8d09cdc284e5c2215972276dcce1459871ed2b4e331e6bcb29b133cb4c08c5c5995bd4833cc4a44ae240381fd7b1a42412e4599c207968c2820a8576026e1c8bb81387981018c412f22be9b8eea5b99d989aad03c6406b21a0bf311cc1e0066016265a6050f3e9985bab8c720c4e38e0626267ad1012358693cac80196f9c4b5d583181a0e661c60331a98db018ea5711202e346e958b3984cc684e96440244165c4ba45b5a5622ab8820837e3e4303d356fd3ac6efa7a525b038f888d75b1764a13a7eeb322ab8fa89450a8552de7bfae3b860849f05d92b032e6008cb57f08794b1294e162f8977480674e199c59c5b4344c58e030a10c788950022a81bbf40f520637a828113b26fc11bb4974aa0d8be12fb1620a7f98c043ef710627a610922983c5445fd3cd383c08dc8a00d26003fe3e69808875b08d067f4b378b76c39580eb800e501b73fd0e6b8048c1f6f0378826f59c35e6fb7c9f36e0e10a6160898734341d796361a6230ec7942684256a6dc9dd356f58c9840355831ab5bca68dc9c49bac81dcc0803431416c623b90c6ed78cb19126a3a0e9ab44203603b700626e037404218ad651c0f9c319f58e60cf8b201b118a1c02b3c1e39e376a2e30cab4088600d0e668bc9917bce40228484f04469c0c26ee48cd9c40267a8984133848e7352703570c6ed78cb192ab62012a27a2e95d02367382b11431229c049e746ce988ebfc919c20950612c10a92068fe1667d05d187796eeee37e309764512f8435b3bf3012c991005aede13aa08a1083f70710cff069168352046b31cc4e6803f0c81db28ea1dbafe2755d15ec451f1ecca942abfa10804a1f826f40c567f180beda797284f8ab48e426d96bf508dcfd6115d098aa8ada57f5747a198c3ced11925717bb529fcd726eaeac04df4a73daaf4e850a25aff42f7a82febb0a8d367aceca9d6a75404a789707a513651574845f526faf3253df8e8cb13fb42153ec2ff2e6aca88da0bb9c7fe9b15617e759b5f8cf060b5f13706f8ed445f18dc4cb837dee8e37b36f14e7ce3c76c5f85c557017e33d146f8c2847be38dbe2a984d2c4738ca65d4703c4632440a926384c7d680d804d30a59841a21438473a1e094f03172b3ab009f8d0ff13d195f0a6f5010ea3f89e033d6c46378832899d1286a3482ce8de1ad10ef923209c25bd931bce7e37d784fc75fa98176297647eaf0509e1e92fa763abe18dd5d2f2db4b4aad034a246541f9b7447847275b30d936db3ca6ce2f72b87b9372d150e130b4f2b8729ec5785c35ced1f2a1cb4bbbe1e48739d59e5c651deee7fed05e17b8503ea82ee67dcbc70987415df2f1c780c56071b724185f7bc70401ad00a15bea6f41a7cfdadc2011901b95aa2cc023bc6f3c261becf2b2583b6f915c8b3eb132eb672a863f072a6e9ca27bbe352e77660dafff7827ea0174427608fd945fd29c92f7ef906d58569e8f5d6e5a5a2b4dd177ef3527ed8e6a6a61a825dbdb7cb6dcbf76ac779c02e0ad6272c4a5ea7a43a646db570a2967e173e1ab428a48c2d3812343869600e800c4ef586f54e6be4ec1489d9a7d45093ab57d2a2f3e463791efdf6e49b2adb4d1c377c56b83a03ebef231af4e1008f952f5120bb2874ca26565b540c9c2529b3c378b8a0d0adfb56adce46c3a9b3ae20db58d3ab75bac08b1e82479d4afcc9377aa220aab8247d19756c49f03d15db377ea3966a43c59bc10d45c74ec662b4dddda2ed025d916e7439bb834279f91c1a9ca9afb343d1ea4a060e5d775ae8ee267aeef3120135ead95ce853478ee2ec5d65dbd77eb34999446d8c7c83cb372212f1b4e0ab0b21338851163ea27a3b6a3f27c0c26eb070a09312aaa4c45d187828d3171480078f198c804e38a0f87cf5e5e01b28f8e453fae2d1773fb7d837f764f9be233ce900cf97bd5e7d21785d0070eceb7fee12ebf8c90479446b837c8cf25570811c7c7523982c530a3747a4684a498ea827b8def433cb80d1df88c27b39a3bf0639d751389bfca10f00bafede059c8633694cddb568c2795a5b6f02990d38edb3af2874bad6760fd15507dcdcb6c07f0b46a16d30fc62eaec2c40d4f6d2bf0b4a1205e923928a329161d11fff313a4fe0c42039a52b1aa1850bd041a8780e1ddda9be03ddaeac2abfa302b2836300f01aa1ee3bd3c6508f73faad6963adbef9de64364688ef7c52eaa377c8c56aa3f57f9e8ce751887ca57e55142ed959c4f4a193aee2560ab11c0a58657109e857991f0a85802c7dffa8a3c102d1beacfa2be587271675784723de510777740d77d4a2fdd3a24f881b9fc098bbeb61c15a784292156487ff2d7bb417e3f613595b4575197e925157fd92f089e5bdaaf5bffb71eef533fefb370a95d4c237210000', false);
INSERT INTO public.reports VALUES ('game', 2, 'fail', 'release gate', 8.33333333333334, '2027-01-04T16:04:55.727179Z', '{"id":2,"project":"game","created_at":"2027-01-04T16:04:55.727179Z","created_by":"admin","verdict":"fail","label":"release gate","counts":{"pass":0,"fail":1,"error":0},"worst_drift_percent":8.33333333333334,"capture_drift_percent":null,"engines":["love"]}', '\x1f8b08000000000000036d515b6edb3010bc4ab1df8a403d18c73a47bf6a18c29a5ac9b4295258524e8a2007ea570f918b75e9d86950543fc22e676767665fe1b40e13cde453846eb783e3fb2f0eefbf3d415115601e4ddde883c2b6d275abab275d1f1a42d5e8065bd45bd8ef0bb0037475010b871399041d4c38cb3818264c34f4987bb5aa370faa7a50edf7eab1536da775b9a937d566fbe30bf4f053a038ccd64bf3423cd82be188d649c3e1819c944c8e30d2b74966f27058afea5f61c1287f557c0c74628098034bebad80e7c031f503db31f50bb111cbd03d95cdd7af15365cd2caf42fd0afce099d9faca79c14b87021d85f55461b7cb658aa52899e4829593f5d158d4b0637aad0db72db0adc85b0dcd94e3625e27b7573f5b96a1c03cbe2aa143fe688de67ef1f6f378df73205478cded05fb9ba80195ffe6fc21cc99c631fbc93b413af24aaec6c536f4236d37fb2dfdee8422ede2b394d1f1d9ab3845a4ac018cf24f7dfed25611c2ed6502ef251e605d9c69c4c5efbf6076a4e25a16a020000', true);
INSERT INTO public.reports VALUES ('game', 3, 'pass', 'release gate', 7.692307692307696, '2027-01-04T16:04:55.756525Z', '{"id":3,"project":"game","created_at":"2027-01-04T16:04:55.756525Z","created_by":"admin","verdict":"pass","label":"release gate","counts":{"pass":1,"fail":0,"error":0},"worst_drift_percent":7.692307692307696,"capture_drift_percent":null,"engines":["love"]}', '\x1f8b08000000000000036d52416edb3010fc4ab16746a064898af58e9c6a18024dad64da14292c29b7459007f5d447e4635d3a565a14bd08dce5ececcc50af7059870967f429427738c0f9fd2785f75f1e4154025a354869ca56b56876b57a56edb3a98dacf6a7aa926a1ce178146007e87602160a1734093a98f4cce3600875c2a1d7b957c9aa7d92e593ac5f4ad5c9ba6b9aa26d5453355fff829e7e30540fb3f5dcbc210df64eb8e818b9e1f4091d97840e75c42f13cfe4e1b0ded5bf7ee0ba52c0a82d03a500240ac4a73701df02c5d40f64c7d42f48862d43d7166a5fed64bb7d15d3e925ad84ff22fdea1cf3f9c97acc51810b3784e35d66b4c1678f852c240b8a9892f5d35dd2b864f04e8a665fec6b86bb10968ded625342daaa87adcf55e31888179705fb3067ed7d36ff71f7d0b895293824ed0dfe91db0898f5f7ff9b306734d7d807ef38ee442bb22a3bdbd49b90cdf49fec8f3bbca18b5bc56fd347a7cd95532d386a1dafc83fc0e1c811ebe1660de622bfcabc68b2312793d7befd06b42536e36b020000', true);
INSERT INTO public.reports VALUES ('game', 4, 'pass', 'release gate', 7.692307692307696, '2027-01-04T16:04:55.860441Z', '{"id":4,"project":"game","created_at":"2027-01-04T16:04:55.860441Z","created_by":"admin","verdict":"pass","label":"release gate","counts":{"pass":1,"fail":0,"error":0},"worst_drift_percent":7.692307692307696,"capture_drift_percent":null,"engines":["love"]}', '\x1f8b08000000000000036d52418e9c3010fc4ad46716193030f08e3d653442bda6613c636c649b49a2d53e28a73c623f96f6ecb089a25c90bb5d5d5d55e6152edb38d3423606e88f4738bffff4eefd9725c8aa0ceaf14052a1accbaaad0e88754572945ddd4c6d55627780d329033d422f3358bdbb908ad0c38c0b8f83f28491c60153af1465fb248a27219f8ba617b2afebfcd008298baf7f415f7e3014c7455b6edec88ffa4eb86208dc30f842864b4f8630d0979967d2b0dbeeea5f3f707d91c1849a812203f2de793ebd65f0cdf91087d1eb290e2b79c596a16ff3a62b2bd1eedf86e9708d9ba77f91763386f9ecac2da5a8c0b81bc1e92e33686793c75ce48205058a51dbf92e695a13b81259dde59d64b8716eddd92e3a46f27bf5b0f5b96a9a9ce7c545ce3ed419ad4de63fee1e1af7323a431eada23f72eb0c16fcfe7f13ea4cea1a06670dc71dfd46ac4a2f3a0eca2533c327fbe38e6e64c25ef1db0cc1a0ba72aa39478de14afc031c4f1c318e37ad2815e9559615bd0e2999b4f6ed3756a932d66b020000', true);
INSERT INTO public.reports VALUES ('game', 5, 'fail', 'release gate', 8.33333333333332, '2027-01-04T16:04:56.062575Z', '{"id":5,"project":"game","created_at":"2027-01-04T16:04:56.062575Z","created_by":"admin","verdict":"fail","label":"release gate","counts":{"pass":2,"fail":1,"error":0},"worst_drift_percent":8.33333333333332,"capture_drift_percent":null,"engines":["custom","love"]}', '\x1f8b08000000000000036d525b6edb3010bc4ab1df8c40d11629eb1cfdaa610814b9b2694ba440524e822007ea570f918b75e9da6950543fc43e667676566f705eed1167f43941b7dfc3e9e3670c1fbf3c02130c94b49c9b5a498566b395ad54add91a2e7683105c8e231cd81ed245678cc06a0652edb86aedc88716eb76d3b6a6b6a3d03ba584e5ad186efdcfce1fd102db30a8a5d1b6958d95428f46a2e0cd6815722eec60ad24fe030367a16b182c319cd164e8e0a867920726220db6bd2e39c1857ae2f513df7eaf65c7b75d232b2e45a39a1f5f5a87576ad576769e92578cd6dd0847ed264a4c7ac089c28813ea84df8e8429e0b0dedc798345277ac9971ba0a38531c610a1e3ef0c9e434cb9b7d18db95f301ab214bab6da7cfd086af492d788ff36fa759a88ce1f9dc77209306bca612eaac215c9b72237b9e0cbae15af385512e64c5edea48d4b416d386b76d56e7b28b0b03c68cf2e970bdda3fb7a9f33c731445250579cd49db4f7c5843fb5bbd84798c384517b837f75d36166fdf2ff6dcc09cd25f5c14f647b8e2b922a37bbdc9b5096e93fd9ef35bce2941e11dda84f93361772b722a775bad04fd3ed0f64b5b65767b004e53af3a2a34bc59932f6fd372bce3cf2d3020000', true);
INSERT INTO public.revisions VALUES ('demo', 'symmetric', 1, 'Start the demo', '2027-01-04T16:04:54.524246Z', 'admin', '{"kind":"jump","params":{"v0":9.7,"gravity_up":22,"run_speed":6},"unit":"m","description":"One gravity, up and down: the textbook parabola.","tags":["player"],"loop":null,"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('demo', 'asymmetric', 1, 'Start the demo', '2027-01-04T16:04:54.524246Z', 'admin', '{"kind":"jump","params":{"v0":11.3,"gravity_up":28,"gravity_down":56,"run_speed":7},"unit":"m","description":"Falls twice as hard as it rises, which feels snappy.","tags":["player"],"loop":null,"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('demo', 'variable-height', 1, 'Start the demo', '2027-01-04T16:04:54.524246Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"Hold for 2.4 m, tap for a hop. At 30 fps it peaks at only 2.2 m.","tags":["player"],"loop":null,"targets":{},"checks":[{"name":"clears the 2 m wall","type":"reach","distance":2,"height":2},{"name":"crosses the 4.5 m gap","type":"reach","distance":4.5,"height":0}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('demo', 'grenade', 1, 'Start the demo', '2027-01-04T16:04:54.524246Z', 'admin', '{"kind":"projectile","params":{"v0":14,"angle_deg":40,"gravity":9.81,"launch_height":1.6,"speed_sd":0.4,"angle_sd_deg":1.5},"unit":"m","description":"Thrown overarm, with a little spread.","tags":["weapon"],"loop":null,"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'héroïne', 1, 'First', '2027-01-04T16:04:55.494043Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"Main ''character''\n","tags":["Player"],"loop":null,"targets":{"apex_height":2.4},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'grenade', 1, '', '2027-01-04T16:04:55.512940Z', 'admin', '{"kind":"projectile","params":{"v0":14,"angle_deg":40,"gravity":9.81},"unit":"tile","description":"","tags":[],"loop":{"engine":"box2d3","substeps":8},"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'gone', 1, '', '2027-01-04T16:04:55.518555Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'héroïne', 2, '', '2027-01-04T16:04:55.739734Z', 'admin', '{"kind":"jump","params":{"v0":13,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"Main ''character''\n","tags":["Player"],"loop":null,"targets":{"apex_height":2.4},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'coins', 1, '', '2027-01-04T16:04:55.766595Z', 'admin', '{"kind":"values","params":{},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[],"values":{"Gold":5},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'wings', 1, '', '2027-01-04T16:04:55.772132Z', 'admin', '{"kind":"jump","params":{"v0":15.6,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{"damage":3},"aliases":[],"muted":["light_fall"],"intent":null,"variant":{"base":"héroïne","params":{},"scale":{"v0":1.2},"values":{"damage":3},"checks":[],"inherit_checks":true,"muted":["light_fall"],"unit":null,"loop":null}}', NULL, '2027-01-04T16:04:55.794714Z', false, '[]');
INSERT INTO public.revisions VALUES ('game', 'skater', 1, '', '2027-01-04T16:04:55.778436Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8,"ground_accel":40,"steering":"proportional"},"unit":"m","description":"","tags":[],"loop":{"jump_order":"last","min_step":0.01},"targets":{},"checks":[{"name":"gap","type":"reach","distance":3,"run_up":1}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'ninja', 1, '', '2027-01-04T16:04:55.783507Z', 'admin', '{"kind":"jump","params":{"v0":12,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8,"air_control":false,"wall_jump_vx":8,"wall_jump_vy":9,"wall_jump_lock":0.35,"dash_speed":20,"dash_time":0.12,"dash_aim":"eight_way"},"unit":"m","description":"","tags":[],"loop":null,"targets":{"dash_gap":9},"checks":[],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'winged', 1, '', '2027-01-04T16:04:55.772132Z', 'admin', '{"kind":"jump","params":{"v0":15.6,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{"damage":3},"aliases":[],"muted":["light_fall"],"intent":null,"variant":{"base":"héroïne","params":{},"scale":{"v0":1.2},"values":{"damage":3},"checks":[],"inherit_checks":true,"muted":["light_fall"],"unit":null,"loop":null}}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'winged', 2, 'Rename wings to winged', '2027-01-04T16:04:55.794714Z', 'admin', '{"kind":"jump","params":{"v0":15.6,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"run_speed":8},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{"damage":3},"aliases":["wings"],"muted":["light_fall"],"intent":null,"variant":{"base":"héroïne","params":{},"scale":{"v0":1.2},"values":{"damage":3},"checks":[],"inherit_checks":true,"muted":["light_fall"],"unit":null,"loop":null}}', NULL, NULL, false, '[]');
INSERT INTO public.revisions VALUES ('game', 'winged', 3, 'Scale airtime by 1.1', '2027-01-04T16:04:55.817729Z', 'admin', '{"kind":"jump","params":{"v0":14.181818181818,"gravity_up":24.793388429752,"gravity_down":45.454545454545,"hold_penalty":2.5,"run_speed":7.2727272727273},"unit":"m","description":"","tags":[],"loop":null,"targets":{},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{"damage":3},"aliases":["wings"],"muted":["light_fall"],"intent":null,"variant":{"base":"héroïne","params":{},"scale":{"v0":1.0909090909091,"gravity_up":0.82644628099173,"gravity_down":0.82644628099173,"run_speed":0.90909090909091},"values":{"damage":3},"checks":[],"inherit_checks":true,"muted":["light_fall"],"unit":null,"loop":null}}', NULL, NULL, true, '[]');
INSERT INTO public.revisions VALUES ('game', 'héroïne', 3, 'Hotfix of max_fall_speed, in release 3', '2027-01-04T16:04:55.860441Z', 'admin', '{"kind":"jump","params":{"v0":13,"gravity_up":30,"gravity_down":55,"hold_penalty":2.5,"max_fall_speed":18,"run_speed":8},"unit":"m","description":"Main ''character''\n","tags":["Player"],"loop":null,"targets":{"apex_height":2.4},"checks":[{"name":"clears the 2.3 m wall","type":"reach","distance":1,"height":2.3},{"name":"hop","hold_time":0,"type":"metric","metric":"apex_height","max":1.5},{"name":"steady","params":{"run_speed":10},"type":"drift","metric":"range","max_percent":9},{"name":"floors","type":"tunnelling","thickness":0.5,"body_size":0.5}],"values":{},"aliases":[],"muted":[],"intent":null,"variant":null}', 2, NULL, false, '[]');
INSERT INTO public.served_releases VALUES ('game', 1, 'live');
INSERT INTO public.served_releases VALUES ('game', 2, 'live');
INSERT INTO public.served_releases VALUES ('game', 3, 'old');
INSERT INTO public.shares VALUES ('066440a69b8b6ac62a1d', 'cea7e42857b9d877c0d950163db6335bbaca553696bc2501553971615e5dc82b', 'game', 'héroïne', 2, '2027-01-04T16:04:56.159565Z', 'admin', '');
INSERT INTO public.tokens VALUES ('066440a697182708e3c1', '2bbcbf882585da5d95b5181e651e57f4c3aa2b59f4e73e27a42c45aed1d94b6a', 'designer', 'designer', 'game', '["beta"]', NULL, '2027-01-04T16:04:55.868162Z', 'admin');
INSERT INTO public.tokens VALUES ('066440a69b9c7882ba25', 'bdb4a746efd9b30e164a7af784e035f7be3450fb106213a0bdf0c9662bab622e', 'game', 'game', 'game', '["live"]', NULL, '2027-01-04T16:04:56.164226Z', 'admin');
INSERT INTO public.traces VALUES ('game', 'hop', '{"name":"hop","frames":15,"seconds":0.7000000000000001,"mean_fps":19.999999999999996,"columns":["dt","x","y","jump"],"y":"up","rounding":1.0,"sha256":"362de02400ee3abf7ac4729e871aeaa6d07dad144592d626756e2533a943544f","created_at":"2027-01-04T16:04:56.143640Z","created_by":"admin"}', '\x00000000000000009a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f9a9999999999a93f00000000000000c0000000000000f0bf0000000000000000000000000000f03f000000000000004000000000000008400000000000001040000000000000144000000000000018400000000000001c4000000000000020400000000000002240000000000000244000000000000026400000000000002840000000000000000000000000000000000000000000000000000000000000224000000000000030400000000000003540000000000000384000000000000039400000000000003840000000000000354000000000000030400000000000002240000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.approval_requests
    ADD CONSTRAINT pk_approval_requests PRIMARY KEY (project, channel, release);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT pk_approvals PRIMARY KEY (project, release, token_id);
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT pk_audit PRIMARY KEY (project, id);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT pk_batches PRIMARY KEY (project, id);
ALTER TABLE ONLY public.cached_answers
    ADD CONSTRAINT pk_cached_answers PRIMARY KEY (project, digest);
ALTER TABLE ONLY public.captures
    ADD CONSTRAINT pk_captures PRIMARY KEY (project, name);
ALTER TABLE ONLY public.channels
    ADD CONSTRAINT pk_channels PRIMARY KEY (project, name);
ALTER TABLE ONLY public.job_bodies
    ADD CONSTRAINT pk_job_bodies PRIMARY KEY (job);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT pk_jobs PRIMARY KEY (id);
ALTER TABLE ONLY public.judgements
    ADD CONSTRAINT pk_judgements PRIMARY KEY (project, digest);
ALTER TABLE ONLY public.level_revisions
    ADD CONSTRAINT pk_level_revisions PRIMARY KEY (project, name, revision);
ALTER TABLE ONLY public.levels
    ADD CONSTRAINT pk_levels PRIMARY KEY (project, name);
ALTER TABLE ONLY public.policies
    ADD CONSTRAINT pk_policies PRIMARY KEY (project, channel);
ALTER TABLE ONLY public.profile_aliases
    ADD CONSTRAINT pk_profile_aliases PRIMARY KEY (project, name, alias);
ALTER TABLE ONLY public.profile_tags
    ADD CONSTRAINT pk_profile_tags PRIMARY KEY (project, name, tag);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT pk_profiles PRIMARY KEY (project, name);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT pk_projects PRIMARY KEY (name);
ALTER TABLE ONLY public.release_levels
    ADD CONSTRAINT pk_release_levels PRIMARY KEY (project, release, name);
ALTER TABLE ONLY public.release_profiles
    ADD CONSTRAINT pk_release_profiles PRIMARY KEY (project, release, name);
ALTER TABLE ONLY public.releases
    ADD CONSTRAINT pk_releases PRIMARY KEY (project, number);
ALTER TABLE ONLY public.report_rows
    ADD CONSTRAINT pk_report_rows PRIMARY KEY (project, report, profile, fps);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT pk_reports PRIMARY KEY (project, id);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT pk_revisions PRIMARY KEY (project, name, revision);
ALTER TABLE ONLY public.served_releases
    ADD CONSTRAINT pk_served_releases PRIMARY KEY (project, release, channel);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT pk_shares PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (id);
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT pk_traces PRIMARY KEY (project, name);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT uq_shares_secret_hash UNIQUE (secret_hash);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_secret_hash UNIQUE (secret_hash);
CREATE INDEX ix_audit_action ON public.audit USING btree (project, action, id);
CREATE INDEX ix_batches_retry_key ON public.batches USING btree (project, retry_key);
CREATE INDEX ix_cached_answers_used_at ON public.cached_answers USING btree (project, used_at);
CREATE INDEX ix_jobs_project ON public.jobs USING btree (project, id);
CREATE INDEX ix_jobs_state ON public.jobs USING btree (state, project);
CREATE INDEX ix_profile_aliases_alias ON public.profile_aliases USING btree (project, alias);
CREATE INDEX ix_profile_tags_tag ON public.profile_tags USING btree (project, tag, name);
CREATE INDEX ix_profiles_airtime ON public.profiles USING btree (project, airtime, name) WHERE (airtime IS NOT NULL);
CREATE INDEX ix_profiles_apex_height ON public.profiles USING btree (project, apex_height, name) WHERE (apex_height IS NOT NULL);
CREATE INDEX ix_profiles_apex_time ON public.profiles USING btree (project, apex_time, name) WHERE (apex_time IS NOT NULL);
CREATE INDEX ix_profiles_base ON public.profiles USING btree (project, base);
CREATE INDEX ix_profiles_best_angle_deg ON public.profiles USING btree (project, best_angle_deg, name) WHERE (best_angle_deg IS NOT NULL);
CREATE INDEX ix_profiles_dash_distance ON public.profiles USING btree (project, dash_distance, name) WHERE (dash_distance IS NOT NULL);
CREATE INDEX ix_profiles_dash_gap ON public.profiles USING btree (project, dash_gap, name) WHERE (dash_gap IS NOT NULL);
CREATE INDEX ix_profiles_failing ON public.profiles USING btree (project, failing, name);
CREATE INDEX ix_profiles_fall_time ON public.profiles USING btree (project, fall_time, name) WHERE (fall_time IS NOT NULL);
CREATE INDEX ix_profiles_impact_angle_deg ON public.profiles USING btree (project, impact_angle_deg, name) WHERE (impact_angle_deg IS NOT NULL);
CREATE INDEX ix_profiles_judged ON public.profiles USING btree (project, judged);
CREATE INDEX ix_profiles_kind ON public.profiles USING btree (project, kind, name);
CREATE INDEX ix_profiles_landing_speed ON public.profiles USING btree (project, landing_speed, name) WHERE (landing_speed IS NOT NULL);
CREATE INDEX ix_profiles_max_height ON public.profiles USING btree (project, max_height, name) WHERE (max_height IS NOT NULL);
CREATE INDEX ix_profiles_max_range ON public.profiles USING btree (project, max_range, name) WHERE (max_range IS NOT NULL);
CREATE INDEX ix_profiles_measured ON public.profiles USING btree (project, measured);
CREATE INDEX ix_profiles_min_airtime ON public.profiles USING btree (project, min_airtime, name) WHERE (min_airtime IS NOT NULL);
CREATE INDEX ix_profiles_min_apex_height ON public.profiles USING btree (project, min_apex_height, name) WHERE (min_apex_height IS NOT NULL);
CREATE INDEX ix_profiles_range ON public.profiles USING btree (project, range, name) WHERE (range IS NOT NULL);
CREATE INDEX ix_profiles_updated_at ON public.profiles USING btree (project, updated_at, name);
CREATE INDEX ix_profiles_wall_jump_gain ON public.profiles USING btree (project, wall_jump_gain, name) WHERE (wall_jump_gain IS NOT NULL);
CREATE INDEX ix_profiles_wall_jump_height ON public.profiles USING btree (project, wall_jump_height, name) WHERE (wall_jump_height IS NOT NULL);
CREATE INDEX ix_releases_retry_key ON public.releases USING btree (project, retry_key);
CREATE INDEX ix_report_rows_fps ON public.report_rows USING btree (project, fps, report, profile, drift_percent);
CREATE INDEX ix_report_rows_profile ON public.report_rows USING btree (project, profile, report, fps, drift_percent);
CREATE INDEX ix_reports_created_at ON public.reports USING btree (project, created_at, id);
CREATE INDEX ix_reports_drift ON public.reports USING btree (project, worst_drift_percent, id);
CREATE INDEX ix_reports_gate ON public.reports USING btree (project, gate, id);
CREATE INDEX ix_reports_label ON public.reports USING btree (project, label, id);
CREATE INDEX ix_reports_verdict ON public.reports USING btree (project, verdict, id);
CREATE INDEX ix_shares_profile ON public.shares USING btree (project, name, id);
CREATE INDEX search_index ON public.profiles USING gin (search_text public.gin_trgm_ops) WITH (gin_pending_list_limit='256');
ALTER TABLE ONLY public.approval_requests
    ADD CONSTRAINT fk_approval_requests_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT fk_approvals_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT fk_batches_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.captures
    ADD CONSTRAINT fk_captures_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.channels
    ADD CONSTRAINT fk_channels_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.job_bodies
    ADD CONSTRAINT fk_job_bodies_jobs FOREIGN KEY (job) REFERENCES public.jobs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.judgements
    ADD CONSTRAINT fk_judgements_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.level_revisions
    ADD CONSTRAINT fk_level_revisions_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.levels
    ADD CONSTRAINT fk_levels_level_revisions FOREIGN KEY (project, name, revision) REFERENCES public.level_revisions(project, name, revision);
ALTER TABLE ONLY public.policies
    ADD CONSTRAINT fk_policies_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.profile_aliases
    ADD CONSTRAINT fk_profile_aliases_profiles FOREIGN KEY (project, name) REFERENCES public.profiles(project, name) ON DELETE CASCADE;
ALTER TABLE ONLY public.profile_tags
    ADD CONSTRAINT fk_profile_tags_profiles FOREIGN KEY (project, name) REFERENCES public.profiles(project, name) ON DELETE CASCADE;
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT fk_profiles_revisions FOREIGN KEY (project, name, revision) REFERENCES public.revisions(project, name, revision);
ALTER TABLE ONLY public.release_levels
    ADD CONSTRAINT fk_release_levels_level_revisions FOREIGN KEY (project, name, revision) REFERENCES public.level_revisions(project, name, revision);
ALTER TABLE ONLY public.release_levels
    ADD CONSTRAINT fk_release_levels_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.release_profiles
    ADD CONSTRAINT fk_release_profiles_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.release_profiles
    ADD CONSTRAINT fk_release_profiles_revisions FOREIGN KEY (project, name, revision) REFERENCES public.revisions(project, name, revision);
ALTER TABLE ONLY public.releases
    ADD CONSTRAINT fk_releases_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.report_rows
    ADD CONSTRAINT fk_report_rows_reports FOREIGN KEY (project, report) REFERENCES public.reports(project, id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT fk_reports_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT fk_revisions_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.served_releases
    ADD CONSTRAINT fk_served_releases_releases FOREIGN KEY (project, release) REFERENCES public.releases(project, number);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT fk_shares_revisions FOREIGN KEY (project, name, revision) REFERENCES public.revisions(project, name, revision);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_projects FOREIGN KEY (project) REFERENCES public.projects(name);
ALTER TABLE ONLY public.traces
    ADD CONSTRAINT fk_traces_projects FOREIGN KEY (project) REFERENCES public.projects(name);
