create table if not exists orders (
  id bigint primary key,
  cents bigint not null,
  phone varchar(20) not null,
  status varchar(10) not null
);

create table if not exists ledger (
  id bigint generated always as identity primary key,
  order_id bigint not null,
  cents bigint not null
);

create table if not exists payment_events (
  order_id bigint not null,
  transaction_id varchar(64) not null,
  raw_event clob not null,
  received_at timestamp default current_timestamp not null,
  unique (order_id, transaction_id)
);

create table if not exists sms_outbox (
  id uuid default random_uuid() primary key,
  phone varchar(20) not null,
  text varchar(160) not null,
  status varchar(10) default 'WAITING' not null
);
